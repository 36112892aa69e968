package org.dikte.corpora.text;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;

/** Says a written word that no rule covers: as a word, or letter by letter. */
final class Abbreviations {
  /** Up to this length, capitals are an acronym unless the pack lists them as a word. */
  private static final int SHORT = 3;

  /** Beyond this length, only a listed acronym is spelled. */
  private static final int LONG = 5;

  private final LanguagePack pack;
  private final Set<String> acronyms = new HashSet<>();
  private final Set<String> plainWords = new HashSet<>();
  private final String vowels;

  /** The ending of a plural acronym as it is written and as it is spoken, if there is one. */
  private final List<String> plural;

  Abbreviations(LanguagePack pack) {
    this.pack = pack;
    Sections sections = pack.sections();
    for (String acronym : sections.entries(RuleLine.ACRONYMS)) {
      acronyms.add(pack.fold(acronym));
    }
    for (String section : List.of("plain words", "function words", "filled pauses", "name")) {
      for (String word : sections.entries(section)) {
        plainWords.add(pack.fold(word));
      }
    }
    for (List<String> words : pack.wordClasses().values()) {
      plainWords.addAll(words);
    }
    vowels = String.join("", sections.entries("vowels"));
    plural = sections.entries("acronym plural");
  }

  void speak(Atoms atoms, int at, List<SpokenWord> words) {
    String key = atoms.key(at);
    String text = atoms.text(at);
    int apostrophe = key.indexOf('\'');
    if (apostrophe > 1 && text.length() == key.length()) {
      String stem = key.substring(0, apostrophe);
      if (isSpelled(stem, text.substring(0, apostrophe), atoms, at)) {
        spell(stem, key.substring(apostrophe), words);
        return;
      }
    } else if (isPluralAcronym(text)) {
      String stem = text.substring(0, text.length() - plural.get(0).length());
      if (isSpelled(pack.fold(stem), stem, atoms, at)) {
        spell(pack.fold(stem), plural.get(1), words);
        return;
      }
    } else if (apostrophe < 0 && isSpelled(key, text, atoms, at)) {
      spell(key, "", words);
      return;
    }
    words.add(new SpokenWord(key, false));
  }

  private boolean isPluralAcronym(String text) {
    return text.length() > 2
        && Character.isUpperCase(text.charAt(1))
        && plural.size() == 2
        && text.endsWith(plural.get(0))
        && capitals(text) == text.length() - plural.get(0).length();
  }

  private boolean isSpelled(String key, String text, Atoms atoms, int at) {
    int capitals = capitals(text);
    if (key.length() == 1) {
      return false;
    }
    if (acronyms.contains(key)) {
      return !plainWords.contains(key) || (capitals > 1 && !amongCapitals(atoms, at));
    }
    if (key.length() > LONG || plainWords.contains(key) || isOneLetterRepeated(key)) {
      return false;
    }
    int consonants = longestConsonantRun(key);
    if (consonants == key.length()) {
      return pack.inAlphabet(key);
    }
    if (capitals < 2) {
      return false;
    }
    if (key.length() <= SHORT) {
      return true;
    }
    boolean heading = atoms.key(at + 1).equals(":");
    return consonants >= key.length() - 2 && !heading && !amongCapitals(atoms, at);
  }

  /** Whether the nearest word on either side is an ordinary word that is written in capitals. */
  private boolean amongCapitals(Atoms atoms, int at) {
    for (int step = -1; step <= 1; step += 2) {
      int next = at + step;
      if (next > 0 && next < atoms.end() && !atoms.isWord(next)) {
        next += step;
      }
      String key = atoms.key(next);
      if (key.length() > 1
          && capitals(atoms.text(next)) == key.length()
          && !acronyms.contains(key)
          && !isOneLetterRepeated(key)
          && (key.length() > SHORT || plainWords.contains(key))) {
        return true;
      }
    }
    return false;
  }

  /** De-identification marks such as XXXX stay whole, so that they can be found and dropped. */
  private static boolean isOneLetterRepeated(String key) {
    return key.length() > SHORT && key.regionMatches(0, key, 1, key.length() - 1);
  }

  private int longestConsonantRun(String key) {
    int longest = 0;
    int run = 0;
    for (int i = 0; i < key.length(); i++) {
      run = vowels.indexOf(key.charAt(i)) < 0 ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  private static int capitals(String text) {
    int capitals = 0;
    for (int i = 0; i < text.length(); i++) {
      capitals += Character.isUpperCase(text.charAt(i)) ? 1 : 0;
    }
    return capitals;
  }

  private static void spell(String letters, String ending, List<SpokenWord> words) {
    for (int i = 0; i < letters.length(); i++) {
      String letter = letters.substring(i, i + 1);
      words.add(new SpokenWord(i == letters.length() - 1 ? letter + ending : letter, false));
    }
  }
}
