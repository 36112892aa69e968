package org.dikte.learning.experiment.isolated;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Every answer of every run, from which all the figures can be worked out again. */
public final class ResultsCsv {
  /** What a spreadsheet would take for the start of a formula. */
  private static final Pattern FORMULA = Pattern.compile("^(?=[-+=@\\t\\r])");

  private ResultsCsv() {}

  /** A header, and a row for each held-out recording of each run. */
  public static String render(Results results) throws IOException {
    StringBuilder out = new StringBuilder();
    try (CSVPrinter csv = CSVFormat.DEFAULT.print(out)) {
      csv.printRecord(
          Tables.row(List.of("snr_db", "run", "id", "speaker", "word"), m -> "heard_" + m.key));
      for (Series series : results.series()) {
        for (int run = 0; run < series.runs().size(); run++) {
          for (Run.Answer answer : series.runs().get(run).answers()) {
            Take take = answer.take();
            csv.print(series.snr());
            csv.print(run + 1);
            csv.printRecord(
                Tables.row(List.of(take.id(), take.speaker(), take.word()), answer::heardBy)
                    .stream()
                    .map(cell -> FORMULA.matcher(cell).replaceFirst("'")));
          }
        }
      }
    }
    return out.toString();
  }
}
