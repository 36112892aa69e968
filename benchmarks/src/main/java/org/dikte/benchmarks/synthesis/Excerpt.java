package org.dikte.benchmarks.synthesis;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import org.dikte.corpora.archive.Passage;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.archive.ReportCleaner;

/** Whole sentences that follow each other in a report, with nothing cut out between them. */
public record Excerpt(Report report, String written) {
  private static final int MIN_WORDS = 12;

  /** An excerpt ends with the sentence that takes it to this length. */
  private static final int ENOUGH_WORDS = 40;

  private static final int MAX_WORDS = 90;

  /** After a full stop that closes neither a list number nor a title, or after a line. */
  private static final Pattern SENTENCE_START =
      Pattern.compile(
          "(?<=[.?!]\\s)(?<!\\b(?:\\d|Dr|Mr|Ms|Mrs|St|vs)\\.\\s)(?=[\\p{Lu}\\d])"
              + "|(?<=\\n)(?<!:\\n)(?=\\S)");

  /** Divides a report. Sentences that touch a gap are left out, and so are very short runs. */
  public static List<Excerpt> allOf(Report report) {
    List<Excerpt> excerpts = new ArrayList<>();
    for (Passage passage : ReportCleaner.clean(report.text())) {
      String[] sentences = SENTENCE_START.split(passage.text(), -1);
      int end = sentences.length - (passage.endsAtGap() ? 1 : 0);
      StringBuilder run = new StringBuilder();
      for (int i = passage.startsAtGap() ? 1 : 0; i < end; i++) {
        String text = run.append(sentences[i]).toString().strip();
        int words = text.split("\\s+", -1).length;
        if (words >= ENOUGH_WORDS || i == end - 1) {
          if (words >= MIN_WORDS && words <= MAX_WORDS) {
            excerpts.add(new Excerpt(report, text));
          }
          run.setLength(0);
        }
      }
    }
    return excerpts;
  }

  /** One excerpt from each report that has any, in the order given, up to a number of them. */
  public static List<Excerpt> oneEach(List<Report> reports, int limit, RandomGenerator random) {
    return reports.stream()
        .map(Excerpt::allOf)
        .filter(excerpts -> !excerpts.isEmpty())
        .limit(limit)
        .map(excerpts -> excerpts.get(random.nextInt(excerpts.size())))
        .toList();
  }
}
