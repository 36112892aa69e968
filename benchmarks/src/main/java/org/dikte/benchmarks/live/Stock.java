package org.dikte.benchmarks.live;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.Audit;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Document;
import org.dikte.server.drafting.Exam;
import org.dikte.server.drafting.Orders;
import org.dikte.server.drafting.Reports;
import org.dikte.server.drafting.Signing;
import org.dikte.server.drafting.Status;
import org.dikte.server.http.Json;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.Database;

/** Fills a data folder directly, which is much faster than asking its server. */
public final class Stock {
  private Stock() {}

  /** Gives a user a final report of each text, and adds orders that wait. */
  public static void add(Path data, Account account, List<String> texts, int waiting)
      throws IOException {
    Clock clock = Clock.systemUTC();
    try (Database database = Database.open(DataFolder.existing(data).database())) {
      User user = new Accounts(database, clock).get(account.name()).user();
      Reports reports = new Reports(database, clock);
      Orders orders = new Orders(database, reports, clock);
      Signing signing =
          new Signing(
              database,
              reports,
              orders,
              new Audit(database, clock),
              (who, language, exam, text) -> List.of());
      database.atomically(
          () -> {
            for (String text : texts) {
              Document document = Document.of(Json.MAPPER.valueToTree(Sample.document(text)));
              signing.sign(
                  user, reports.create(user, "en", exam(), document).id(), 1, Status.FINAL, true);
            }
            for (int i = 0; i < waiting; i++) {
              orders.put(exam());
            }
          });
    }
  }

  private static Exam exam() {
    String id = UUID.randomUUID().toString();
    return new Exam(id, id, "TEST^PATIENT", "", "", "CT chest", "", "Cough", "", "", "");
  }
}
