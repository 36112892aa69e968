package org.dikte.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.PhoneMap;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.LetterRule.Reading;

/**
 * Says words by the letter-to-sound rules of a pack, in the phones of its model. A word is first
 * respelled, if it is a letter or starts with a listed loanword, and then read from left to right.
 */
public final class LetterRules implements G2p {
  private static final String RULES = "letters";
  private static final int MAX_READINGS = 8;

  private final Map<Character, List<LetterRule>> rules = new HashMap<>();
  private final Map<String, List<String>> letterNames;
  private final Map<String, List<String>> respellings;
  private final PhoneMap map;

  private LetterRules(PackLexicon pack) throws InputException {
    Sections sounds = pack.sounds();
    for (Sections.Line line : sounds.lines(RULES)) {
      LetterRule rule = LetterRule.parse(line, sounds, pack.ownPhones());
      rules.computeIfAbsent(rule.letters().charAt(0), first -> new ArrayList<>()).add(rule);
    }
    letterNames = spellings(sounds.lines("letter names"));
    respellings = spellings(sounds.lines("respellings"));
    map = pack.map();
  }

  public static LetterRules of(PackLexicon pack) throws InputException {
    return new LetterRules(pack);
  }

  /** Whether a pack has such rules. One that has none needs a lexicon to learn from. */
  public static boolean areIn(PackLexicon pack) {
    return !pack.sounds().lines(RULES).isEmpty();
  }

  @Override
  public boolean knows(int letter) {
    return Character.isBmpCodePoint(letter) && rules.containsKey((char) letter);
  }

  @Override
  public List<Pronunciation> pronounce(String word, int n) {
    if (word.length() > MAX_LETTERS) {
      return List.of();
    }
    Lexicon.Builder distinct = Lexicon.builder();
    for (String spelling : respelled(word)) {
      for (Reading reading : read(spelling)) {
        if (!reading.phones().isEmpty() && reading.weight() > 0) {
          distinct.add(word, map.apply(new Pronunciation(reading.phones(), reading.weight())));
        }
      }
    }
    List<Pronunciation> said = distinct.build().pronunciations(word);
    double total = said.stream().mapToDouble(Pronunciation::probability).sum();
    return said.stream()
        .limit(n)
        .map(one -> new Pronunciation(one.phones(), one.probability() / total))
        .toList();
  }

  private List<String> respelled(String word) {
    boolean letter = word.length() == 1 || word.indexOf('\'') == 1;
    for (int end = letter ? 1 : word.length(); end > 0; end--) {
      List<String> heads = (letter ? letterNames : respellings).get(word.substring(0, end));
      if (heads != null) {
        String tail = word.substring(end);
        return heads.stream().map(head -> head + tail).toList();
      }
    }
    return List.of(word);
  }

  /** The likeliest readings; none if no rule fits some letter. */
  private List<Reading> read(String spelling) {
    String word = LetterRule.EDGE + spelling + LetterRule.EDGE;
    List<Reading> readings = List.of(new Reading(List.of(), 1));
    for (int at = 1; at < word.length() - 1; ) {
      int place = at;
      LetterRule rule =
          rules.getOrDefault(word.charAt(at), List.of()).stream()
              .filter(candidate -> candidate.fits(word, place))
              .findFirst()
              .orElse(null);
      if (rule == null) {
        return List.of();
      }
      readings = extended(readings, rule.readings());
      at += rule.letters().length();
    }
    return readings;
  }

  private static List<Reading> extended(List<Reading> heads, List<Reading> tails) {
    List<Reading> longer = new ArrayList<>();
    for (Reading head : heads) {
      for (Reading tail : tails) {
        List<String> phones =
            Stream.concat(head.phones().stream(), tail.phones().stream()).toList();
        longer.add(new Reading(phones, head.weight() * tail.weight()));
      }
    }
    longer.sort(Comparator.comparingDouble(Reading::weight).reversed());
    return longer.subList(0, Math.min(MAX_READINGS, longer.size()));
  }

  private static Map<String, List<String>> spellings(List<Sections.Line> lines)
      throws InputException {
    Map<String, List<String>> spellings = new HashMap<>();
    for (Sections.Line line : lines) {
      List<String> sides = Sections.split(line.text(), "=");
      if (sides.size() != 2) {
        throw line.error("write it as \"spelling = as it is said | another way\", in letters");
      }
      spellings.put(sides.get(0), Sections.split(sides.get(1), "|"));
    }
    return spellings;
  }
}
