package org.dikte.benchmarks.synthesis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Pronunciation;

/** Has the {@code flite} program read scripts aloud, into 16 kHz WAV files. Thread-safe. */
public final class Flite {
  private static final String VOWELS = "aeiou";

  private final Function<String, Optional<Pronunciation>> help;

  /** Takes the pronunciations to use in place of flite's own. */
  public Flite(Function<String, Optional<Pronunciation>> help) {
    this.help = help;
  }

  public void read(Script script, Path wav) throws IOException {
    StringBuilder ssml = new StringBuilder();
    List<String> addenda = new ArrayList<>();
    List<String> words = script.words();
    for (int i = 0; i < words.size(); i++) {
      Cue cue = script.cues().get(i);
      String word = cue.word().replaceAll("[<>&\"]", "");
      Optional<Pronunciation> phones =
          isLetterA(words, i) ? Optional.of(Pronunciation.of("EY")) : help.apply(cue.word());
      if (phones.isPresent()) {
        word = alias(addenda.size());
        addenda.add(word + " : " + stressed(phones.get().phones()));
      }
      String token = word + (cue.pauseAfter() ? "," : "");
      ssml.append(
          cue.speed() == 1
              ? token + " "
              : String.format(
                  Locale.ROOT, "<prosody rate=\"%.2f\">%s</prosody> ", cue.speed(), token));
    }
    Path text = Files.createTempFile("dikte", ".ssml");
    Path lexicon = Files.createTempFile("dikte", ".lex");
    try {
      Files.writeString(text, ssml + "\n");
      Files.write(lexicon, addenda);
      run(script.voice(), lexicon, text, wav.toAbsolutePath());
    } finally {
      Files.delete(text);
      Files.delete(lexicon);
    }
  }

  /**
   * Flite takes every "a" for the article. It is the letter after another letter, as in "p a", or
   * before one that ends the acronym, as in "a p" but not "a c t".
   */
  private static boolean isLetterA(List<String> words, int at) {
    return words.get(at).equals("a")
        && (isLetter(words, at - 1) || (isLetter(words, at + 1) && !isLetter(words, at + 2)));
  }

  private static boolean isLetter(List<String> words, int at) {
    return at >= 0 && at < words.size() && words.get(at).matches("[b-z]");
  }

  /**
   * Flite spells out a word that looks unpronounceable before it consults the added lexicon, so a
   * helped word goes by a name that it is sure to look up.
   */
  private static String alias(int number) {
    StringBuilder name = new StringBuilder("bo");
    String.valueOf(number)
        .chars()
        .forEach(digit -> name.append("bdfgklmnpt".charAt(digit - '0')).append('a'));
    return name.append("bob").toString();
  }

  /** Our lexicon marks no stress: AH, IH and ER count as weak in a word that has another vowel. */
  static String stressed(List<String> phones) {
    List<String> names = phones.stream().map(phone -> phone.toLowerCase(Locale.ROOT)).toList();
    List<String> vowels =
        names.stream().filter(name -> VOWELS.indexOf(name.charAt(0)) >= 0).toList();
    List<String> weak = List.of("ah", "ih", "er");
    boolean needsStress = weak.containsAll(vowels);
    List<String> marked = new ArrayList<>();
    for (String name : names) {
      if (!vowels.contains(name)) {
        marked.add(name);
      } else if (needsStress || !weak.contains(name)) {
        marked.add(name + "1");
        needsStress = false;
      } else {
        marked.add(name.equals("ah") ? "ax0" : name + "0");
      }
    }
    return String.join(" ", marked);
  }

  private static void run(String voice, Path lexicon, Path text, Path wav) throws IOException {
    Files.deleteIfExists(wav);
    Process flite;
    try {
      flite =
          new ProcessBuilder(
                  "flite",
                  "-voice",
                  voice,
                  "-add_lex",
                  lexicon.toString(),
                  "-ssml",
                  "-f",
                  text.toString(),
                  "-o",
                  wav.toString())
              .redirectErrorStream(true)
              .start();
    } catch (IOException e) {
      throw new InputException(
          "flite cannot be started; install it, as with \"apt install flite\"");
    }
    String said = new String(flite.getInputStream().readAllBytes(), UTF_8);
    if (flite.onExit().join().exitValue() != 0 || !Files.exists(wav)) {
      throw new InputException(wav, "flite failed: " + said.strip());
    }
  }
}
