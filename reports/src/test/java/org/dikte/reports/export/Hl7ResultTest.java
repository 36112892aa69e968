package org.dikte.reports.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ca.uhn.hl7v2.DefaultHapiContext;
import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.model.Segment;
import ca.uhn.hl7v2.model.Structure;
import ca.uhn.hl7v2.model.v251.message.ORU_R01;
import ca.uhn.hl7v2.parser.PipeParser;
import ca.uhn.hl7v2.util.ReadOnlyMessageIterator;
import ca.uhn.hl7v2.util.Terser;
import ca.uhn.hl7v2.validation.builder.support.DefaultValidationBuilder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class Hl7ResultTest {
  private static String encode(ReportDocument report) {
    return new String(ExportFormat.HL7.write(report), UTF_8);
  }

  /** Reads as a receiver would: with a stock parser and all of HAPI's rules. */
  private static ORU_R01 validated(String message) throws HL7Exception {
    PipeParser parser = new DefaultHapiContext(new DefaultValidationBuilder()).getPipeParser();
    return (ORU_R01) parser.parse(message);
  }

  private static List<String> column(ORU_R01 message, int field) throws HL7Exception {
    List<String> values = new ArrayList<>();
    for (var observation : message.getPATIENT_RESULT().getORDER_OBSERVATION().getOBSERVATIONAll()) {
      values.add(Objects.toString(Terser.get(observation.getOBX(), field, 0, 1, 1), ""));
    }
    return values;
  }

  @Test
  void passesTheValidatorAndFillsEveryRequiredField() throws HL7Exception {
    for (ReportDocument report : Documents.signed()) {
      Iterator<Structure> segments =
          ReadOnlyMessageIterator.createPopulatedSegmentIterator(validated(encode(report)));
      while (segments.hasNext()) {
        Segment segment = (Segment) segments.next();
        for (int field = 1; field <= segment.numFields(); field++) {
          if (segment.isRequired(field)) {
            assertThat(segment.getField(field, 0).isEmpty())
                .as("%s-%d is empty", segment.getName(), field)
                .isFalse();
          }
        }
      }
    }
  }

  @Test
  void theValidatorRefusesAFaultyDate() {
    String faulty = encode(Documents.of(Status.FINAL, "x")).replace("19610402", "2 April");
    assertThatThrownBy(() -> validated(faulty)).isInstanceOf(HL7Exception.class);
  }

  @Test
  void namesThePatientTheOrderAndTheSigner() throws HL7Exception {
    Envelope envelope = Envelope.fresh().answering("RIS", "NORTH", "PL-9", "HOSP");
    Terser fields =
        new Terser(validated(Hl7Result.encode(Documents.of(Status.FINAL, "x"), envelope)));
    assertThat(fields.get("/MSH-5")).isEqualTo("RIS");
    assertThat(fields.get("/MSH-10")).isEqualTo(envelope.controlId()).hasSize(20);
    assertThat(fields.get("/MSH-18")).isEqualTo("UNICODE UTF-8");
    assertThat(fields.get("/.PID-3-4")).isEqualTo("HOSP");
    assertThat(fields.get("/.PID-5-1")).isEqualTo("Işıkğöz");
    assertThat(fields.get("/.OBR-2")).isEqualTo("PL-9");
    assertThat(fields.get("/.OBR-3")).isEqualTo("A-77");
    assertThat(fields.get("/.OBR-7")).isEqualTo("20260302");
    assertThat(fields.get("/.OBR-22")).isEqualTo("20260303140500+0300");
    assertThat(fields.get("/.OBR-31-2")).isEqualTo("Cough & fever");
    assertThat(fields.get("/.OBR-32-1-2")).isEqualTo("Reader One");
  }

  @Test
  void givesEachStageItsStatus() throws HL7Exception {
    List<String> statuses = new ArrayList<>();
    for (ReportDocument report : Documents.signed().subList(0, 3)) {
      ORU_R01 message = validated(encode(report));
      String status = new Terser(message).get("/.OBR-25");
      assertThat(column(message, 11)).containsOnly(status);
      statuses.add(status);
    }
    assertThat(statuses).containsExactly("P", "F", "C");
  }

  @Test
  void sendsTheWholeReportWithAnAddendum() throws HL7Exception {
    ORU_R01 message = validated(encode(Documents.of(Status.FINAL, "Right.", Documents.ADDENDUM)));
    assertThat(column(message, 5))
        .containsSubsequence("Right.", "ADDENDUM 1", "The nodule is on the left.");
    assertThat(column(message, 3)).startsWith("18748-4").endsWith("55107-7");
  }

  @Test
  void textCannotAddASegmentEndAFrameOrGiveACommand() {
    String message = encode(Documents.of(Status.FINAL, Documents.HOSTILE + "\n\"\""));
    assertThat(message).doesNotContain("\u001c", "\u000b", "\n", "\rMSH", "|\"\"|");
    assertThat(message).contains("a\\F\\b\\S\\c\\R\\d\\T\\e \\E\\.br\\E\\ \\E\\X0D\\E\\");
  }

  @Property(tries = 60, seed = "3")
  void anyLineComesBackAsItWas(
      @ForAll @StringLength(max = 20) @Chars({'|', '^', '~', '\\', '&', 'X', '0', 'E', 'ş', '#'})
          String line)
      throws HL7Exception {
    String text = "(" + line + ")";
    assertThat(column(validated(encode(Documents.of(Status.FINAL, text))), 5)).startsWith(text);
  }

  @Test
  void refusesWhatNoReceiverShouldFile() {
    assertThatThrownBy(() -> encode(Documents.of(Status.DRAFT, "x"))).hasMessageContaining("sign");
    assertThatThrownBy(() -> encode(Documents.bare(" "))).hasMessageContaining("patient's id");
  }
}
