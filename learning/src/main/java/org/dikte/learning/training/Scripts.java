package org.dikte.learning.training;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.dikte.acoustic.training.Script;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.learning.model.NewWords;
import org.dikte.lexicon.Pronounced;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Corpus;
import org.jspecify.annotations.Nullable;

/** Turns the text of a recording into words and their sounds. It belongs to one thread. */
public final class Scripts {
  /** How corpora mark pauses and noises: {@code <sil>}, {@code [cough]}, {@code ++BREATH++}. */
  private static final Pattern NOISE =
      Pattern.compile("</?\\p{L}[\\p{L}_]*+>|\\[\\p{L}[\\p{L}_ ]*+]|\\+\\+[\\p{L}_]++\\+\\+");

  private static final Pattern CAPITALS = Pattern.compile("[\\p{Lu}\\p{M}'\\s\\h]*+");
  private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");

  /** Reading a pronouncer takes a second, which a complete lexicon saves. */
  @FunctionalInterface
  public interface Fallback {
    Pronouncer read() throws IOException;
  }

  private final LanguagePack language;
  private final Lexicon own;
  private final Fallback fallback;
  private final Map<String, List<Pronunciation>> looked = new HashMap<>();
  private final SortedMap<String, Pronounced> guesses = new TreeMap<>();
  private @Nullable Pronouncer pronouncer;
  private @Nullable Verbalizer verbalizer;

  /** Says words as the user's own lexicon does, and the others as the fallback does. */
  public Scripts(LanguagePack language, Lexicon own, Fallback fallback) {
    this.language = language;
    this.own = own;
    this.fallback = fallback;
  }

  /** The words that no lexicon had so far, with what was guessed for them. */
  public NewWords newWords() {
    Lexicon.Builder said = Lexicon.builder();
    guesses.forEach((word, guess) -> said.add(word, guess.pronunciations()));
    return new NewWords(said.build(), new TreeMap<>(guesses));
  }

  /** A text as it is read, word for word with a script. */
  record Reading(List<SpokenWord> words, Script script, List<String> faults) {}

  /**
   * Reads spoken words or written text. A fault of the text is given back, in words for the user.
   *
   * @throws InputException if the fallback cannot be read
   */
  Reading read(String text) throws IOException {
    List<String> faults = new ArrayList<>();
    if (language.fold(text).contains(Corpus.GAP)) {
      faults.add("its text has a gap, " + Corpus.GAP + "; write what was said there");
    }
    List<SpokenWord> words = words(NOISE.matcher(OneLine.unescape(text)).replaceAll(" "));
    if (words.isEmpty()) {
      faults.add("its text has no words; write what was said");
    }
    List<Script.Word> script = new ArrayList<>();
    for (SpokenWord word : words) {
      List<Pronunciation> said = pronunciations(word.word());
      if (said.isEmpty()) {
        String why = pronouncer().whyUnsayable(word.word());
        faults.add("the word \"" + word.word() + "\" cannot be pronounced: " + why);
      }
      script.add(new Script.Word(said, word.mark()));
    }
    return new Reading(words, new Script(script), faults.stream().distinct().toList());
  }

  /** A text that is all in the user's lexicon is taken as it stands, whatever its signs. */
  private List<SpokenWord> words(String text) {
    List<String> tokens =
        SPACE.splitAsStream(language.fold(text)).filter(token -> !token.isEmpty()).toList();
    if (tokens.stream().allMatch(own::contains)) {
      return tokens.stream().map(token -> new SpokenWord(token, false)).toList();
    }
    if (verbalizer == null) {
      verbalizer = new Verbalizer(language);
    }
    // Corpora write their transcripts in capitals, and do not mean acronyms by that.
    return verbalizer.speak(CAPITALS.matcher(text).matches() ? language.fold(text) : text);
  }

  private List<Pronunciation> pronunciations(String word) throws IOException {
    if (own.contains(word)) {
      return own.pronunciations(word);
    }
    List<Pronunciation> said = looked.get(word);
    if (said == null) {
      Pronounced pronounced = pronouncer().pronounce(word);
      if (pronounced.source() != Pronounced.Source.LEXICON) {
        guesses.put(word, pronounced);
      }
      said = pronounced.pronunciations();
      looked.put(word, said);
    }
    return said;
  }

  private Pronouncer pronouncer() throws IOException {
    if (pronouncer == null) {
      pronouncer = fallback.read();
    }
    return pronouncer;
  }
}
