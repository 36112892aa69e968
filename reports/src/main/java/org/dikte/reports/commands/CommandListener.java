package org.dikte.reports.commands;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Session;
import org.dikte.recognizer.Word;

/**
 * Hears commands in a live dictation. A model of reports takes "undo that" for "into that", so a
 * short stretch is searched a second time with the commands mixed in. That search only decides
 * whether the stretch is a command: the words of dictation never come from it. Thread-safe.
 */
public final class CommandListener {
  private static final Options OPTIONS = Options.DEFAULT.withNBest(Commands.N_BEST);

  /** The shares of the small models in each probability. */
  private static final double COMMAND_WEIGHT = 0.5;

  private static final double LETTER_WEIGHT = 0.98;

  /** Longer speech is a command only if the first search heard one. */
  private static final long LONGEST_MILLIS = 3000;

  private final Commands commands;
  private final Model commandModel;
  private final Model letterModel;

  CommandListener(Commands commands, Model model, CommandNgrams ngrams) {
    this.commands = commands;
    this.commandModel = model.withNgrams(ngrams.commands(), COMMAND_WEIGHT);
    this.letterModel = model.withNgrams(ngrams.letters(), LETTER_WEIGHT);
  }

  /** The command that a draft is; nothing if it is dictation. */
  public Optional<Command> match(Draft draft, Tape tape) throws IOException {
    Optional<Segment> heard = draft.heard();
    if (heard.isPresent() && isShort(heard.get().words())) {
      heard = hearAgain(commandModel, draft, tape).or(draft::heard);
    }
    return heard.flatMap(commands::match);
  }

  /** The letters in a draft. It leans hard toward letters, so ask only while a user spells. */
  public Optional<String> spelled(Draft draft, Tape tape) throws IOException {
    return hearAgain(letterModel, draft, tape).flatMap(commands::spelled);
  }

  /** Gives nothing if the stretch, taken alone, is not one segment. */
  private static Optional<Segment> hearAgain(Model model, Draft draft, Tape tape)
      throws IOException {
    short[] samples = tape.reader().between(draft.startMillis(), draft.endMillis());
    try (Session session = model.newSession(tape.sampleRate(), OPTIONS)) {
      List<Draft> again = new ArrayList<>(session.acceptDrafts(samples, samples.length));
      again.addAll(session.finishDrafts());
      return again.size() == 1 ? again.get(0).heard() : Optional.empty();
    }
  }

  private static boolean isShort(List<Word> words) {
    long millis = words.get(words.size() - 1).endMillis() - words.get(0).startMillis();
    return millis <= LONGEST_MILLIS;
  }
}
