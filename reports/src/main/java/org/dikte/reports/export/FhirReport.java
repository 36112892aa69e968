package org.dikte.reports.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A report as a FHIR R4 DiagnosticReport in JSON. Dikte does not know the receiver's ids, so the
 * patient is a contained resource, and the order and the signers are named by their identifiers.
 */
final class FhirReport {
  private static final String CODE_SYSTEMS = "http://terminology.hl7.org/CodeSystem/";
  private static final DateTimeFormatter INSTANT =
      DateTimeFormatter.ofPattern("uuuu-MM-dd['T'HH:mm:ssXXX]", Locale.ROOT);
  private static final Map<String, String> GENDERS =
      Map.of("F", "female", "M", "male", "O", "other", "U", "unknown");

  private final ReportDocument report;
  private final Sheet sheet;
  private final ObjectNode resource = JsonNodeFactory.instance.objectNode();

  private FhirReport(ReportDocument report) {
    this.report = report;
    this.sheet = new Sheet(report);
  }

  static String write(ReportDocument report) {
    return new FhirReport(report).resource() + "\n";
  }

  private ObjectNode resource() {
    resource.put("resourceType", "DiagnosticReport");
    resource.putObject("text").put("status", "generated").put("div", narrative());
    subject();
    identifiers();
    resource.put("status", status());
    coding(resource.putArray("category").addObject(), CODE_SYSTEMS + "v2-0074", "RAD");
    ObjectNode code = resource.putObject("code");
    coding(code, "http://loinc.org", Loinc.IMAGING_STUDY.code());
    putKnown(code, "text", report.exam().description());
    report
        .exam()
        .performed()
        .ifPresent(time -> resource.put("effectiveDateTime", INSTANT.format(time)));
    report.latestSignature().ifPresent(last -> resource.put("issued", INSTANT.format(last.time())));
    interpreters();
    // All of the text: an impression by itself could be contradicted by an addendum.
    putKnown(resource, "conclusion", sheet.body().strip());
    resource
        .putArray("presentedForm")
        .addObject()
        .put("contentType", "text/plain; charset=utf-8")
        .put("language", report.language())
        .put("data", sheet.plainText().getBytes(UTF_8))
        .put("title", sheet.title());
    return resource;
  }

  private String narrative() {
    String text = sheet.plainText().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    return "<div xmlns=\"http://www.w3.org/1999/xhtml\">" + text.replace("\n", "<br/>") + "</div>";
  }

  private void subject() {
    Patient patient = report.patient();
    if (patient.id().isEmpty() && patient.name().isEmpty()) {
      return;
    }
    ObjectNode contained = resource.putArray("contained").addObject();
    contained.put("resourceType", "Patient").put("id", "patient");
    if (!patient.id().isEmpty()) {
      identifier(contained.putArray("identifier").addObject(), "MR", patient.id());
    }
    if (!patient.name().isEmpty()) {
      ObjectNode name = contained.putArray("name").addObject();
      putKnown(name, "family", patient.familyName());
      if (!patient.givenName().isEmpty()) {
        name.putArray("given").add(patient.givenName());
      }
    }
    putKnown(contained, "gender", GENDERS.getOrDefault(patient.sex(), ""));
    patient.birthDate().ifPresent(date -> contained.put("birthDate", date.toString()));
    putKnown(resource.putObject("subject").put("reference", "#patient"), "display", patient.name());
  }

  private void identifiers() {
    ArrayNode identifiers = resource.putArray("identifier");
    identifier(identifiers.addObject(), "FILL", report.id());
    String accession = report.exam().accession();
    if (!accession.isEmpty()) {
      identifier(identifiers.addObject(), "ACSN", accession);
      ObjectNode order = resource.putArray("basedOn").addObject().put("type", "ServiceRequest");
      identifier(order.putObject("identifier"), "ACSN", accession);
    }
  }

  private void interpreters() {
    Map<String, String> names = new LinkedHashMap<>();
    Stream.concat(report.signature().stream(), report.addenda().stream().map(Addendum::signature))
        .forEach(signature -> names.put(signature.signerId(), signature.signerName()));
    names.forEach(
        (id, name) -> {
          ObjectNode person = resource.withArrayProperty("resultsInterpreter").addObject();
          person.put("type", "Practitioner").put("display", name);
          person.putObject("identifier").put("value", id);
        });
  }

  private String status() {
    return switch (report.status()) {
      case DRAFT -> "partial";
      case PRELIMINARY -> "preliminary";
      case FINAL -> report.addenda().isEmpty() ? "final" : "appended";
    };
  }

  private static void identifier(ObjectNode identifier, String type, String value) {
    coding(identifier.putObject("type"), CODE_SYSTEMS + "v2-0203", type);
    identifier.put("value", value);
  }

  private static void coding(ObjectNode concept, String system, String code) {
    concept.putArray("coding").addObject().put("system", system).put("code", code);
  }

  /** FHIR has no empty strings. */
  private static void putKnown(ObjectNode object, String name, String value) {
    if (!value.isEmpty()) {
      object.put(name, value);
    }
  }
}
