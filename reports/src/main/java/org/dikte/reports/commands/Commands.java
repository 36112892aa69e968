package org.dikte.reports.commands;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.Hypothesis;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Segment;

/**
 * Recognises the voice commands of a language. A segment is a command only if the command is all
 * that was said between its two pauses. Immutable and thread-safe.
 */
public final class Commands {
  /** How many readings of each segment to ask the recognizer for. */
  public static final int N_BEST = 10;

  /**
   * A command need not be the first reading, since a stray "a" or a homophone often ties with it.
   * One that is no further behind than this, in natural log odds, still counts.
   */
  private static final double LEAST_LOG_ODDS = -1;

  /** More words than this after "select" are a sentence that happens to start with it. */
  private static final int MAX_ARGUMENT_WORDS = 8;

  private final LanguagePack language;
  private final CommandFile file;
  private final Formatter formatter;
  private final Verbalizer verbalizer;
  private final TemplateNames templates;

  private Commands(
      LanguagePack language,
      CommandFile file,
      Formatter formatter,
      Verbalizer verbalizer,
      TemplateNames templates) {
    this.language = language;
    this.file = file;
    this.formatter = formatter;
    this.verbalizer = verbalizer;
    this.templates = templates;
  }

  /** Reads a pack's commands and compiles its rules. Do this once for a language. */
  public static Commands of(LanguagePack language) throws IOException {
    return new Commands(
        language,
        CommandFile.of(language),
        new Formatter(language),
        new Verbalizer(language),
        TemplateNames.NONE);
  }

  /** These commands for a user who has templates of these names. */
  public Commands withTemplates(Collection<String> names) {
    return new Commands(language, file, formatter, verbalizer, TemplateNames.of(names, verbalizer));
  }

  /** The command that a segment is; nothing if it is dictation. */
  public Optional<Command> match(Segment segment) {
    List<List<String>> readings = readings(segment);
    for (List<String> reading : readings) {
      Optional<Command> command = match(reading, false);
      if (command.isPresent()) {
        return command;
      }
    }
    return readings.stream().findFirst().flatMap(best -> match(best, true));
  }

  /** The letters and digits that a segment spells; nothing if it holds other words. */
  public Optional<String> spelled(Segment segment) {
    return readings(segment).stream()
        .flatMap(words -> file.letters().all(words).stream())
        .findFirst();
  }

  /** What a user can say for each action, with slots such as {@code <words>}. */
  public Map<Action, List<String>> phrases() {
    Map<Action, List<String>> phrases = new EnumMap<>(Action.class);
    for (Phrase phrase : file.phrases()) {
      phrases
          .computeIfAbsent(phrase.action(), action -> new ArrayList<>())
          .add(phrase.with(phrase.slot().written));
    }
    return phrases;
  }

  /** Listens for these commands in the dictations of a speaker's model. Keep it with the model. */
  public CommandListener listener(Model model) {
    return new CommandListener(this, model, new CommandNgrams(file, templates));
  }

  private List<List<String>> readings(Segment segment) {
    List<List<String>> readings = new ArrayList<>();
    for (Hypothesis reading : segment.nBest()) {
      if (reading.logOdds() >= LEAST_LOG_ODDS) {
        readings.add(
            reading.words().stream()
                .map(language::fold)
                .filter(word -> !language.filledPauses().contains(word))
                .toList());
      }
    }
    return readings;
  }

  /** Matches one reading. A slot takes any words only if {@code freely} says so. */
  private Optional<Command> match(List<String> said, boolean freely) {
    for (Phrase phrase : file.phrases()) {
      Optional<List<String>> argument = phrase.argument(said);
      if (argument.isPresent()) {
        List<String> words = argument.get();
        Optional<String> written = freely ? writeFreely(phrase, words) : lookUp(phrase, words);
        if (written.isPresent()) {
          return Optional.of(new Command(phrase.action(), String.join(" ", words), written.get()));
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> lookUp(Phrase phrase, List<String> words) {
    return switch (phrase.slot()) {
      case NONE -> Optional.of("");
      case NUMBER -> file.numbers().one(words);
      case LETTERS -> file.letters().all(words);
      case TEMPLATE -> templates.find(words);
      case WORDS -> Optional.empty();
    };
  }

  private Optional<String> writeFreely(Phrase phrase, List<String> words) {
    boolean free = phrase.slot() == Phrase.Slot.WORDS || phrase.slot() == Phrase.Slot.TEMPLATE;
    if (!free || words.size() > MAX_ARGUMENT_WORDS) {
      return Optional.empty();
    }
    String spoken = String.join(" ", words);
    if (phrase.action() == Action.LITERAL) {
      return Optional.of(spoken);
    }
    // The formatter closes a sentence, which these words are not.
    return Optional.of(formatter.format(spoken).text().replaceAll("[.:]$", ""));
  }
}
