package org.dikte.reports.export;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** A report as a person reads it, in its language: a title, labelled details and signed parts. */
final class Sheet {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd[ HH:mm xxx]", Locale.ROOT);

  record Detail(String label, String value) {}

  /** The report or an addendum. The heading and the signature may be empty. */
  record Part(String heading, String text, String signature) {
    String plainText() {
      return Printable.joined("\n\n", heading, text, signature);
    }
  }

  private final ReportDocument report;
  private final ResourceBundle labels;

  Sheet(ReportDocument report) {
    this.report = report;
    this.labels =
        ResourceBundle.getBundle(
            "org.dikte.reports.export.labels",
            Locale.forLanguageTag(report.language()),
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
  }

  String language() {
    return report.language();
  }

  String title() {
    return labels.getString("title");
  }

  String status() {
    return labels.getString(report.addenda().isEmpty() ? report.status().name() : "APPENDED");
  }

  /** What ties a loose page to its patient. */
  List<Detail> identity() {
    Patient patient = report.patient();
    return known(
        detail("patient", patient.name()),
        detail("patientId", patient.id()),
        detail("birthDate", patient.birthDate().map(LocalDate::toString).orElse("")),
        detail("accession", report.exam().accession()));
  }

  List<Detail> order() {
    Exam exam = report.exam();
    String sex = "sex." + report.patient().sex();
    return known(
        detail("sex", labels.containsKey(sex) ? labels.getString(sex) : ""),
        detail("exam", exam.description().isEmpty() ? exam.code() : exam.description()),
        detail("performed", exam.performed().map(TIME::format).orElse("")),
        detail("indication", exam.indication()),
        detail("referrer", exam.referrer()));
  }

  /** The report, then its addenda. */
  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    parts.add(new Part("", report.text(), report.signature().map(this::signed).orElse("")));
    for (Addendum addendum : report.addenda()) {
      String heading = filled("addendum", parts.size());
      parts.add(new Part(heading, addendum.text(), signed(addendum.signature())));
    }
    return parts;
  }

  String page(int number, int count) {
    return filled("page", number, count);
  }

  /** The parts, without the title and the details. */
  String body() {
    return String.join("\n\n", parts().stream().map(Part::plainText).toList());
  }

  String plainText() {
    StringBuilder text = new StringBuilder(title() + ": " + status() + "\n");
    for (List<Detail> details : List.of(identity(), order())) {
      details.forEach(detail -> text.append(detail.label() + ": " + detail.value() + "\n"));
    }
    return text + "\n" + body() + "\n";
  }

  private String signed(Signature signature) {
    return filled("signed", signature.signerName(), TIME.format(signature.time()));
  }

  private String filled(String key, Object... values) {
    return String.format(Locale.ROOT, labels.getString(key), values);
  }

  private Detail detail(String key, String value) {
    return new Detail(labels.getString(key), value);
  }

  private static List<Detail> known(Detail... details) {
    return List.of(details).stream().filter(detail -> !detail.value().isEmpty()).toList();
  }
}
