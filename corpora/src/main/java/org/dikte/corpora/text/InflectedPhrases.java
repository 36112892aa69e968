package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Suffixes.Ending;
import org.dikte.corpora.text.Segment.Role;

/**
 * Finds the phrases whose last word has an ending, and writes that after an apostrophe: "beş
 * santimlik" is "5 cm'lik". Thread-safe.
 */
final class InflectedPhrases {
  /** The most words of a phrase, and the words before those that its rules may look at. */
  private static final int LONGEST = 20;

  private static final int CONTEXT = 8;

  private final Grammar grammar;
  private final List<Symbol> symbols;
  private final Endings endings;
  private final Verbalizer verbalizer;
  private final Set<String> neverAlone;

  /** The words of the rules, by their spellings before an ending. */
  private final Map<String, String> hosts = new HashMap<>();

  /** Takes the symbols once they are compiled. */
  InflectedPhrases(Grammar grammar, List<Symbol> symbols) {
    LanguagePack pack = grammar.pack();
    this.grammar = grammar;
    this.symbols = symbols;
    endings = new Endings(pack);
    verbalizer = new Verbalizer(pack);
    neverAlone = Set.copyOf(grammar.entries("not inflected"));
    grammar.spokenWords().forEach(word -> hosts.put(endings.beforeVowel(word), word));
    grammar.spokenWords().forEach(word -> hosts.put(word, word));
  }

  /** The phrases among the atoms from {@code start} up to {@code end}, by their first atom. */
  Map<Integer, List<Segment>> find(Dictation dictation, int start, int end) {
    Map<Integer, List<Segment>> found = new HashMap<>();
    for (int at = start; at < end; at++) {
      String word = dictation.atoms().key(at);
      List<Segment> segments = new ArrayList<>();
      if (word.indexOf('\'') == 1) {
        addLetters(dictation, start, at, segments);
      }
      int longest = Math.min(word.length() - 1, Endings.MAX_HOST_LETTERS);
      for (int length = longest; length > 1; length--) {
        String host = hosts.get(word.substring(0, length));
        Optional<Ending> ending = host == null ? Optional.empty() : endings.between(host, word);
        if (host != null && ending.isPresent()) {
          for (Segment bare : endingIn(host, dictation, start, at)) {
            if (bare.start() < at || !neverAlone.contains(word)) {
              segments.add(withText(bare, inflected(bare.text(), host, word, ending.get())));
            }
          }
        }
      }
      segments.forEach(s -> found.computeIfAbsent(s.start(), first -> new ArrayList<>()).add(s));
    }
    return found;
  }

  /** Letters keep their ending as it was said: "m r'da". Any run of them is an acronym. */
  private void addLetters(Dictation dictation, int start, int at, List<Segment> segments) {
    String word = dictation.atoms().key(at);
    String ending = word.substring(1);
    for (Segment bare : endingIn(word.substring(0, 1), dictation, start, at)) {
      segments.add(withText(bare, bare.text() + ending));
    }
    int first = at;
    while (first > Math.max(start, at - LONGEST) && isLetter(dictation.atoms().key(first - 1))) {
      first--;
    }
    boolean listed = segments.stream().anyMatch(segment -> segment.start() < at);
    if (!listed) {
      String letters = String.join("", dictation.words(first, at)) + word.charAt(0);
      String text = letters.toUpperCase(grammar.pack().locale()) + ending;
      segments.add(new Segment(Role.WORD, text, first, at + 1));
    }
  }

  private static boolean isLetter(String word) {
    return new Symbol.Letter().canStart(word);
  }

  /** The phrases that would end with the atom {@code at}, were that the bare {@code host}. */
  private List<Segment> endingIn(String host, Dictation dictation, int start, int at) {
    int offset = Math.max(1, at - LONGEST - CONTEXT) - 1;
    List<String> words = new ArrayList<>(dictation.words(offset + 1, at));
    words.add(host);
    Chart chart = new Chart(grammar, Atoms.ofSpeech(words), null);
    List<Segment> segments = new ArrayList<>();
    for (int first = Math.max(start, at - LONGEST); first <= at; first++) {
      for (Symbol symbol : symbols) {
        for (Match match : chart.matches(symbol, first - offset)) {
          if (match.end() + offset == at + 1) {
            segments.add(new Segment(Role.WORD, match.text(), first, at + 1));
          }
        }
      }
    }
    return segments;
  }

  /** An ordinary word needs no apostrophe. After others, the ending agrees with their reading. */
  private String inflected(String written, String host, String word, Ending ending) {
    if (written.equals(host) || written.endsWith(" " + host)) {
      return written.substring(0, written.length() - host.length()) + word;
    }
    List<SpokenWord> reading = verbalizer.speak(written);
    String last = reading.isEmpty() ? "" : reading.get(reading.size() - 1).word();
    return written + "'" + endings.spell(ending, last.length() > 1 ? last : host);
  }

  private static Segment withText(Segment segment, String text) {
    return new Segment(segment.role(), text, segment.start(), segment.end());
  }
}
