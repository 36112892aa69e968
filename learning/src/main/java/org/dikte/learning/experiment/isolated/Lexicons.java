package org.dikte.learning.experiment.isolated;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.lexicon.WordList;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.Pronouncer;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;

/** Makes the task lexicon and the big one from the user's files and the model's own knowledge. */
public final class Lexicons {
  private static final int WORDS_NAMED = 20;
  private static final int MAX_WORDS = 300_000;
  private static final int MAX_BYTES = 10_000_000;
  private static final String TOO_LARGE =
      "a list may have 300,000 words and 10 MB; keep the commonest";

  private final LanguagePack language;
  private final PackLexicon pack;
  private final Lexicon known;
  private final Pronouncer pronouncer;
  private final Workers workers;
  private final Consumer<String> messages;

  /**
   * The words to choose from.
   *
   * @param guessed those that no lexicon lists, and that were pronounced from their spelling
   */
  public record Task(Lexicon lexicon, List<String> guessed) {}

  /** The entries of a lexicon file, or else the words of a word list. */
  private record Given(Lexicon entries, List<String> words) {}

  public Lexicons(
      LanguagePack language, Lexicon known, G2p g2p, Workers workers, Consumer<String> messages)
      throws IOException {
    this.language = language;
    this.pack = PackLexicon.of(language);
    this.known = known;
    this.pronouncer = new Pronouncer(known, g2p, pack);
    this.workers = workers;
    this.messages = messages;
  }

  /**
   * The words that were said and all those of the file, whose pronunciations replace the model's.
   */
  public Task task(List<Take> takes, @Nullable TextFile file) throws IOException {
    Given given = file == null ? new Given(Lexicon.EMPTY, List.of()) : read(file);
    Set<String> words = new TreeSet<>(given.words);
    takes.forEach(take -> words.add(take.word()));
    words.addAll(given.entries.words());
    Lexicon.Builder lexicon = Lexicon.builder();
    List<String> guessed = new ArrayList<>();
    for (String word : words) {
      if (given.entries.contains(word)) {
        lexicon.add(word, given.entries.pronunciations(word));
        continue;
      }
      List<Pronunciation> said = pronounce(word);
      if (said.isEmpty()) {
        throw new InputException(
            "\"" + word + "\" cannot be pronounced: " + pronouncer.whyUnsayable(word));
      }
      lexicon.add(word, said);
      if (!known.contains(word) && !Stream.of(word.split("_", -1)).allMatch(known::contains)) {
        guessed.add(word);
      }
    }
    if (!guessed.isEmpty()) {
      messages.accept("pronounced by G2P, as no lexicon has them: " + named(guessed));
    }
    return new Task(lexicon.build(), List.copyOf(guessed));
  }

  /** The words that a missed word may sound like: the file's, or else the model's. */
  public Lexicon big(@Nullable TextFile file) throws IOException {
    if (file == null) {
      return known;
    }
    Given given = read(file);
    Lexicon.Builder lexicon = Lexicon.builder().addAll(given.entries);
    List<String> guessed = new ArrayList<>();
    List<String> unsayable = new ArrayList<>();
    workers.inOrder(
        given.words,
        this::pronounce,
        (word, said) -> {
          lexicon.add(word, known.contains(word) ? said : said.stream().limit(1).toList());
          if (!known.contains(word)) {
            (said.isEmpty() ? unsayable : guessed).add(word);
          }
        });
    if (!guessed.isEmpty()) {
      messages.accept(file.path() + ": pronounced by G2P: " + named(guessed));
    }
    if (!unsayable.isEmpty()) {
      messages.accept(
          file.path() + ": left out, as they cannot be pronounced: " + named(unsayable));
    }
    return lexicon.build();
  }

  /** The best guess has full weight, or a guessed word would start behind the listed ones. */
  private List<Pronunciation> pronounce(String word) {
    List<Pronunciation> said = pronouncer.pronounce(word).pronunciations();
    return said.stream()
        .map(one -> new Pronunciation(one.phones(), one.probability() / said.get(0).probability()))
        .toList();
  }

  private Given read(TextFile file) throws IOException {
    if (Files.size(file.path()) > MAX_BYTES) {
      throw new InputException(file.path(), TOO_LARGE);
    }
    Given given =
        hasPhones(file)
            ? new Given(pack.read(file), List.of())
            : new Given(Lexicon.EMPTY, WordList.read(file, language::fold));
    if (given.words.isEmpty() && given.entries.words().isEmpty()) {
      throw new InputException(file.path(), "there is no word; write one a line");
    }
    if (given.words.size() + given.entries.words().size() > MAX_WORDS) {
      throw new InputException(file.path(), TOO_LARGE);
    }
    return given;
  }

  /** A file is a lexicon if any line has a word and then ends in two phones. */
  private boolean hasPhones(TextFile file) throws IOException {
    try (BufferedReader lines = file.open()) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        List<String> fields =
            WordList.split(line).stream().takeWhile(field -> !field.startsWith("#")).toList();
        if (fields.size() > 2 && fields.stream().skip(fields.size() - 2L).allMatch(this::isPhone)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isPhone(String field) {
    return pack.phones().contains(field)
        || pack.phones().contains(field.toUpperCase(Locale.ROOT).replaceFirst("[012]$", ""));
  }

  private static String named(List<String> words) {
    int more = words.size() - WORDS_NAMED;
    return String.join(", ", words.stream().limit(WORDS_NAMED).toList())
        + (more > 0 ? " and " + more + " more" : "");
  }
}
