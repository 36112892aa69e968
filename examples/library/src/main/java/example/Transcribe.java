package example;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.Reporter;

/** Prints the report of a recording, and then each word with its time and confidence. */
public final class Transcribe {
  public static void main(String[] args) throws IOException {
    Model model = Model.bundled("en"); // Load it once; threads may share it.
    Report report = new Reporter(model).report(Path.of(args[0]));
    System.out.println(report.text());
    for (Word word : report.transcript().words()) {
      System.out.printf("%6d ms  %.2f  %s%n", word.startMillis(), word.confidence(), word.text());
    }
  }
}
