package org.dikte.app.server;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.dikte.app.Console;
import org.dikte.server.Administration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints a server's audit trail. */
@Command(name = "audit", description = "Print who signed in, signed and exported what, as CSV.")
public final class AuditCommand extends AdministrationCommand {
  /** A spreadsheet would run a cell that starts so. */
  private static final Pattern FORMULA = Pattern.compile("^(?=\\s*[=+@-])");

  @Option(
      names = "--since",
      paramLabel = "DATE",
      description = "The first day, in UTC, as 2027-01-31.")
  private LocalDate since = LocalDate.EPOCH;

  @Override
  void run(Administration server, Console console) {
    console.print(row("time", "user", "action", "report", "accession", "detail"));
    server
        .audit()
        .forEach(
            since.atStartOfDay(ZoneOffset.UTC).toInstant(),
            entry ->
                console.print(
                    row(
                        entry.at().toString(),
                        entry.user(),
                        entry.action(),
                        entry.report(),
                        entry.accession(),
                        entry.detail())));
  }

  /** Each cell is quoted, since a spreadsheet may split at semicolons too. */
  private static String row(String... cells) {
    Object[] texts =
        Arrays.stream(cells).map(cell -> FORMULA.matcher(cell).replaceFirst("'")).toArray();
    return CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get().format(texts);
  }
}
