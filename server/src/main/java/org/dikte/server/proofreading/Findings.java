package org.dikte.server.proofreading;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.dikte.reports.checks.Checker;
import org.dikte.reports.checks.Citation;
import org.dikte.reports.checks.Sex;
import org.dikte.reports.checks.Study;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Exam;
import org.dikte.server.drafting.Orders;
import org.dikte.server.drafting.Signing;
import org.dikte.server.speakers.Languages;
import org.dikte.server.speakers.PerLanguage;

/** What a user should see before signing: the clinical checks, and what is amiss with the order. */
public final class Findings implements Signing.Review {
  private final Orders orders;
  private final PerLanguage<Checker> checkers;

  /** The kind is one of the checks', or ORDER. The message is in the report's language. */
  public record Finding(String kind, String message, List<Citation> citations) {}

  public Findings(Orders orders, Languages languages) {
    this.orders = orders;
    this.checkers = new PerLanguage<>(code -> Checker.of(languages.pack(code)));
  }

  @Override
  public List<Finding> of(User user, String language, Exam exam, String text) {
    Study study = new Study(exam.description(), Sex.parse(exam.sex()));
    Stream<Finding> inText =
        checkers.of(language).check(text, study).stream()
            .map(
                warning ->
                    new Finding(warning.kind().name(), warning.message(), warning.citations()));
    Stream<Finding> inOrder =
        aboutOrder(user, language, exam.accession()).stream()
            .map(message -> new Finding("ORDER", message, List.of()));
    return Stream.concat(inOrder, inText).toList();
  }

  private List<String> aboutOrder(User user, String language, String accession) {
    ResourceBundle wording =
        ResourceBundle.getBundle(
            "org.dikte.server.proofreading.orders",
            Locale.forLanguageTag(language),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    List<String> messages = new ArrayList<>();
    if (orders.find(accession).filter(Orders.Order::cancelled).isPresent()) {
      messages.add(wording.getString("cancelled"));
    }
    for (String colleague : orders.otherSigners(user, accession)) {
      messages.add(wording.getString("reported").replace("{0}", colleague));
    }
    return messages;
  }
}
