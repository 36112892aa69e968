package org.dikte.reports.correction;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.sounds.Edit;
import org.dikte.reports.proofreading.sounds.Likeness;

/**
 * Says how sure the ranker must be. A text that shows no other sign of a recognizer is taken for a
 * finished report: only plain mistakes are mended in it, and matters of style are left alone.
 */
final class Caution {
  private static final double IN_FINISHED_TEXT = 0.88;
  private static final double IN_TRANSCRIPT = 0.45;

  /** For words that no report has, and that are no name by their look. */
  private static final double IF_STRANGE = 0.6;

  /** Words in so many reports are taken for one that the model lacks, as in a transcript. */
  private static final double COMMON = 10;

  /** An edit this sure is a sign of a recognizer, if there is one to so many tokens. */
  private static final double TELLING = 0.88;

  private static final int TOKENS_PER_SIGN = 50;

  private static final int FOREIGN_FROM_WORDS = 4;
  private static final double LEAST_KNOWN_SHARE = 0.4;

  /** An edit, and the ranker's probability that it helps. */
  record Ranked(Edit edit, double probability) {}

  private final TextModel model;
  private final Set<String> variants;

  Caution(TextModel model) throws IOException {
    this.model = model;
    variants = Set.copyOf(Likeness.guarded(model.language()).entries("variants"));
  }

  /** Whether a text is in another language, whose sides and negations the guard does not know. */
  boolean isForeign(Manuscript manuscript) {
    List<String> words =
        manuscript.folded().stream().filter(word -> Character.isLetter(word.charAt(0))).toList();
    long known = words.stream().filter(model::knows).count();
    return words.size() >= FOREIGN_FROM_WORDS && known < LEAST_KNOWN_SHARE * words.size();
  }

  /** The edits that are sure enough to make, in the order given, which is the likeliest first. */
  List<Ranked> sure(Manuscript manuscript, List<Ranked> ranked) {
    BitSet telling = new BitSet();
    int signs = 0;
    for (Ranked each : ranked) {
      Edit edit = each.edit;
      if (each.probability >= TELLING
          && telling.get(edit.from(), edit.to()).isEmpty()
          && !isStyle(manuscript, edit)) {
        telling.set(edit.from(), edit.to());
        signs++;
      }
    }
    boolean transcript =
        !manuscript.isPunctuated()
            || hasSpokenStops(manuscript)
            || signs * TOKENS_PER_SIGN >= manuscript.tokens().size();
    return ranked.stream()
        .filter(e -> e.probability >= (transcript ? IN_TRANSCRIPT : needed(manuscript, e.edit)))
        .toList();
  }

  private double needed(Manuscript finished, Edit edit) {
    if (isStyle(finished, edit)) {
      return Double.POSITIVE_INFINITY;
    }
    List<String> from = finished.spoken(edit.from(), edit.to());
    boolean name = finished.tokens().get(edit.from()).isCapitalized();
    if (!name
        && from.size() == 1
        && !model.knows(from.get(0))
        && edit.words().stream().allMatch(word -> model.reportCount(word) >= COMMON)) {
      return IN_TRANSCRIPT;
    }
    boolean strange =
        from.stream().allMatch(word -> model.reportCount(word) < 1)
            && !name
            && Difference.between(from, edit.words(), model) == Difference.SUBSTANCE;
    return strange ? IF_STRANGE : IN_FINISHED_TEXT;
  }

  /** A recognizer that knows no dictation leaves the word "period" in the text. */
  private boolean hasSpokenStops(Manuscript manuscript) {
    long stops = manuscript.folded().stream().filter(model::isSentenceEnd).count();
    return stops > 1 && stops * TOKENS_PER_SIGN >= manuscript.tokens().size();
  }

  private boolean isStyle(Manuscript manuscript, Edit edit) {
    List<String> from = manuscript.spoken(edit.from(), edit.to());
    return from.stream().anyMatch(variants::contains)
        || switch (Difference.between(from, edit.words(), model)) {
          // Units spell almost anything, so it takes whole words to make a writer's own spacing.
          case SPACING -> from.stream().allMatch(model::knowsWhole);
          case GRAMMAR -> from.stream().allMatch(model::knows);
          case SUBSTANCE -> false;
        };
  }
}
