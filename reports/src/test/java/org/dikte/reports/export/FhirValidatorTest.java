package org.dikte.reports.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.context.support.DefaultProfileValidationSupport;
import ca.uhn.fhir.parser.StrictErrorHandler;
import ca.uhn.fhir.validation.FhirValidator;
import ca.uhn.fhir.validation.ResultSeverityEnum;
import ca.uhn.fhir.validation.SingleValidationMessage;
import java.util.ArrayList;
import java.util.List;
import org.hl7.fhir.common.hapi.validation.support.CommonCodeSystemsTerminologyService;
import org.hl7.fhir.common.hapi.validation.support.InMemoryTerminologyServerValidationSupport;
import org.hl7.fhir.common.hapi.validation.support.ValidationSupportChain;
import org.hl7.fhir.common.hapi.validation.validator.FhirInstanceValidator;
import org.hl7.fhir.r4.model.DiagnosticReport;
import org.hl7.fhir.r4.model.DiagnosticReport.DiagnosticReportStatus;
import org.junit.jupiter.api.Test;

/** HAPI FHIR's instance validator, with the R4 definitions from its own jars. */
class FhirValidatorTest {
  private static final FhirContext CONTEXT = FhirContext.forR4();
  private static final FhirValidator VALIDATOR =
      CONTEXT
          .newValidator()
          .registerValidatorModule(
              new FhirInstanceValidator(
                  new ValidationSupportChain(
                      new DefaultProfileValidationSupport(CONTEXT),
                      new InMemoryTerminologyServerValidationSupport(CONTEXT),
                      new CommonCodeSystemsTerminologyService(CONTEXT))));

  private static String json(ReportDocument report) {
    return new String(ExportFormat.FHIR.write(report), UTF_8);
  }

  private static List<SingleValidationMessage> errors(String json) {
    return VALIDATOR.validateWithResult(json).getMessages().stream()
        .filter(message -> message.getSeverity().compareTo(ResultSeverityEnum.ERROR) >= 0)
        .toList();
  }

  @Test
  void everyKindOfReportIsValid() {
    List<ReportDocument> reports = new ArrayList<>(Documents.signed());
    reports.addAll(List.of(Documents.of(Status.DRAFT, ""), Documents.bare("")));
    for (ReportDocument report : reports) {
      assertThat(errors(json(report))).isEmpty();
    }
  }

  @Test
  void theValidatorRefusesAFaultyStatus() {
    assertThat(errors(json(Documents.bare("")).replace("\"final\"", "\"done\""))).isNotEmpty();
  }

  @Test
  void aReceiverReadsTheTextAndTheStatus() {
    ReportDocument report = Documents.of(Status.FINAL, "1 < 2 <b>ş</b>", Documents.ADDENDUM);
    DiagnosticReport read =
        CONTEXT
            .newJsonParser()
            .setParserErrorHandler(new StrictErrorHandler())
            .parseResource(DiagnosticReport.class, json(report));
    assertThat(read.getStatus()).isEqualTo(DiagnosticReportStatus.APPENDED);
    assertThat(read.getConclusion()).contains("1 < 2 <b>ş</b>", "on the left");
    assertThat(read.getText().getDivAsString()).contains("&lt;b&gt;").doesNotContain("<b>");
    assertThat(read.getPresentedFormFirstRep().getData())
        .isEqualTo(ExportFormat.TEXT.write(report));
    assertThat(read.getResultsInterpreter()).hasSize(2);
  }
}
