package org.dikte.reports.correction;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Sample;
import org.dikte.reports.proofreading.sounds.Edit;

/** Counts the word errors that an edit would mend in a transcript whose reference is known. */
final class Benefit {
  private static final int WRONG = -1;

  private final List<String> heard;
  private final List<String> reference;

  /** For each token and for the end, the index of its first word. */
  private final int[] firstWords;

  /** For each heard word, its index in the reference, or {@link #WRONG}. */
  private final int[] places;

  Benefit(Sample sample) {
    Manuscript transcript = sample.transcript();
    heard = transcript.spoken();
    reference = sample.reference().spoken();
    firstWords = new int[transcript.tokens().size() + 1];
    for (int at = 1; at < firstWords.length; at++) {
      firstWords[at] = firstWords[at - 1] + transcript.tokens().get(at - 1).spoken().size();
    }
    places = new int[heard.size()];
    Arrays.fill(places, WRONG);
    int at = 0;
    int place = 0;
    for (Alignment.Step step : Alignment.of(reference, heard).steps()) {
      if (step.kind() == Alignment.Kind.CORRECT) {
        places[at] = place;
      }
      at += step.kind() == Alignment.Kind.DELETION ? 0 : 1;
      place += step.kind() == Alignment.Kind.INSERTION ? 0 : 1;
    }
  }

  /** Negative if it adds errors. Only the words between the nearest right ones are compared. */
  int of(Edit edit) {
    int from = firstWords[edit.from()];
    int to = firstWords[edit.to()];
    int low = from;
    while (low > 0 && places[low - 1] == WRONG) {
      low--;
    }
    int high = to;
    while (high < places.length && places[high] == WRONG) {
      high++;
    }
    List<String> meant =
        reference.subList(
            low == 0 ? 0 : places[low - 1] + 1,
            high == places.length ? reference.size() : places[high]);
    List<String> edited = new ArrayList<>(heard.subList(low, from));
    edited.addAll(edit.words());
    edited.addAll(heard.subList(to, high));
    return errors(meant, heard.subList(low, high)) - errors(meant, edited);
  }

  private static int errors(List<String> meant, List<String> words) {
    return Alignment.of(meant, words).counts().errors();
  }
}
