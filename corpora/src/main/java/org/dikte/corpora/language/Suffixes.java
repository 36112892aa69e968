package org.dikte.corpora.language;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dikte.corpora.io.InputException;

/**
 * The suffix rules of a language: which endings each kind of word takes, and how they are spelled
 * after a stem. The kinds are continuation classes, as in Koskenniemi's two-level morphology.
 * Immutable.
 */
public final class Suffixes {
  private static final String PARADIGM = "endings ";
  private static final int MAX_ENDINGS = 20_000;

  private final SuffixSounds sounds;
  private final Map<String, String> softenings = new LinkedHashMap<>();
  private final Map<String, Stem> irregular = new HashMap<>();
  private final Map<String, List<Ending>> paradigms = new LinkedHashMap<>();

  /**
   * A run of suffixes, such as {@code lAr DA}. There are none in the bare word.
   *
   * @param suffixes each as its symbols and letters
   */
  public record Ending(List<List<String>> suffixes) {}

  /** A word, as the letters that are left of its stem and those of its ending. */
  public record Form(String stem, String ending) {
    public String word() {
      return stem + ending;
    }
  }

  private Suffixes(Sections sections, String vowels) throws InputException {
    sounds = new SuffixSounds(sections, vowels);
    for (Sections.Line line : sections.lines("before a vowel")) {
      List<String> sides = Sections.split(line.text(), "=");
      if (sides.size() != 2) {
        throw line.error("write the last letters, =, and what they become, as in \"k = ğ\"");
      }
      softenings.put(sides.get(0), sides.get(1));
    }
    for (String entry : sections.entries("irregular")) {
      Stem stem = stem(entry);
      irregular.put(stem.text(), stem);
    }
    for (String section : sections.names()) {
      if (section.startsWith(PARADIGM)) {
        compile(section.substring(PARADIGM.length()), sections, new HashSet<>());
      }
    }
  }

  /** The rules of a pack's {@code suffixes.txt}. Without that file there are no paradigms. */
  public static Suffixes of(LanguagePack pack) throws IOException {
    Sections sections = pack.sections();
    return new Suffixes(sections, String.join("", sections.entries("vowels")));
  }

  /** The kinds of words, such as "noun". */
  public Set<String> paradigms() {
    return Collections.unmodifiableSet(paradigms.keySet());
  }

  /** Every ending of a kind of word, in the order of the rules; none for an unknown kind. */
  public List<Ending> endings(String paradigm) {
    return paradigms.getOrDefault(paradigm, List.of());
  }

  /** Reads {@code word}, {@code word/before a vowel}, or either with {@code ~vowel} after it. */
  public Stem stem(String entry) {
    Stem listed = irregular.get(entry);
    if (listed != null) {
      return listed;
    }
    int tilde = entry.indexOf('~', 1);
    String spellings = tilde < 0 ? entry : entry.substring(0, tilde);
    int slash = spellings.indexOf('/', 1);
    String text = slash < 0 ? spellings : spellings.substring(0, slash);
    long syllables = text.chars().filter(letter -> sounds.isVowel((char) letter)).count();
    String regular = syllables > 1 ? softened(text) : text;
    return new Stem(
        text,
        slash < 0 ? regular : spellings.substring(slash + 1),
        tilde < 0 ? "" : entry.substring(tilde + 1));
  }

  /** The regular stems that are spelled so, alone or before a vowel: the softened ones first. */
  public List<Stem> stemsSpelled(String letters) {
    List<Stem> stems = new ArrayList<>();
    softenings.forEach(
        (hard, soft) -> {
          if (letters.endsWith(soft)) {
            stems.add(stem(letters.substring(0, letters.length() - soft.length()) + hard));
          }
        });
    stems.add(stem(letters));
    return stems;
  }

  public Form inflect(Stem stem, Ending ending) {
    String sound = stem.sound();
    StringBuilder word = new StringBuilder(sound);
    int boundary = sound.length();
    for (List<String> suffix : ending.suffixes()) {
      int join = word.length();
      boolean elides = suffix.get(0).equals(SuffixSounds.ELISION) && sounds.canElide(word);
      sounds.append(word, suffix);
      if (elides || word.length() < join) {
        boundary = Math.min(boundary, Math.min(join - 1, word.length()));
      } else if (join > boundary && startsWithVowel(word, join)) {
        word.replace(boundary, join, softened(word.substring(boundary, join)));
      }
    }
    String letters = word.substring(boundary);
    if (boundary < sound.length()) {
      return new Form(stem.text().substring(0, stem.text().length() - 1), letters);
    }
    return new Form(startsWithVowel(word, boundary) ? stem.beforeVowel() : stem.text(), letters);
  }

  private boolean startsWithVowel(CharSequence word, int at) {
    return at < word.length() && sounds.isVowel(word.charAt(at));
  }

  private String softened(String word) {
    for (Map.Entry<String, String> rule : softenings.entrySet()) {
      if (word.endsWith(rule.getKey())) {
        return word.substring(0, word.length() - rule.getKey().length()) + rule.getValue();
      }
    }
    return word;
  }

  /** A line is a suffix, the section that follows it, or both. */
  private List<Ending> compile(String paradigm, Sections sections, Set<String> open)
      throws InputException {
    List<Ending> known = paradigms.get(paradigm);
    if (known != null) {
      return known;
    }
    open.add(paradigm);
    Set<Ending> endings = new LinkedHashSet<>();
    for (Sections.Line line : sections.lines(PARADIGM + paradigm)) {
      String text = line.text();
      int slot = text.endsWith(">") ? text.indexOf('<') : -1;
      List<String> suffix = sounds.parse(slot < 0 ? text : text.substring(0, slot).strip(), line);
      List<Ending> rests = List.of(new Ending(List.of()));
      if (slot >= 0) {
        String next = text.substring(slot + 1, text.length() - 1);
        if (open.contains(next) || sections.lines(PARADIGM + next).isEmpty()) {
          throw line.error("[" + PARADIGM + next + "] is missing, or leads back to itself");
        }
        rests = compile(next, sections, open);
      }
      for (Ending rest : rests) {
        List<List<String>> suffixes =
            new ArrayList<>(suffix.isEmpty() ? List.of() : List.of(suffix));
        suffixes.addAll(rest.suffixes());
        endings.add(new Ending(List.copyOf(suffixes)));
      }
      if (endings.size() > MAX_ENDINGS) {
        throw line.error("this makes more than " + MAX_ENDINGS + " endings; leave the rare out");
      }
    }
    open.remove(paradigm);
    paradigms.put(paradigm, List.copyOf(endings));
    return endings(paradigm);
  }
}
