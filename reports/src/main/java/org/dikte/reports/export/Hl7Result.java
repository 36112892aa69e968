package org.dikte.reports.export;

import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.model.v251.datatype.CE;
import ca.uhn.hl7v2.model.v251.datatype.TX;
import ca.uhn.hl7v2.model.v251.group.ORU_R01_ORDER_OBSERVATION;
import ca.uhn.hl7v2.model.v251.message.ORU_R01;
import ca.uhn.hl7v2.model.v251.segment.OBR;
import ca.uhn.hl7v2.model.v251.segment.OBX;
import ca.uhn.hl7v2.model.v251.segment.ORC;
import ca.uhn.hl7v2.model.v251.segment.PID;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.dikte.reports.export.Sheet.Part;

/**
 * A signed report as an HL7 v2.5.1 ORU^R01 message, with one OBX segment for each line. A report
 * with addenda is sent whole, as a correction, so that it can replace what the receiver has.
 */
public final class Hl7Result {
  private final ReportDocument report;
  private final Envelope envelope;
  private final ORU_R01 message = new ORU_R01();

  private Hl7Result(ReportDocument report, Envelope envelope) {
    this.report = report;
    this.envelope = envelope;
  }

  /**
   * The message, whose segments end in a carriage return. Send it in UTF-8.
   *
   * @throws IllegalArgumentException for a draft, or a report that no receiver could file
   */
  public static String encode(ReportDocument report, Envelope envelope) {
    if (report.status() == Status.DRAFT) {
      throw new IllegalArgumentException("a draft cannot go out as HL7; sign it first");
    }
    if (report.patient().id().isEmpty()) {
      throw new IllegalArgumentException("HL7 needs the patient's id, and this report has none");
    }
    try {
      return new Hl7Result(report, envelope).encode();
    } catch (HL7Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private String encode() throws HL7Exception {
    Hl7Header.fill(message.getMSH(), envelope, "ORU", "R01");
    patient(message.getPATIENT_RESULT().getPATIENT().getPID());
    ORU_R01_ORDER_OBSERVATION order = message.getPATIENT_RESULT().getORDER_OBSERVATION();
    control(order.getORC());
    request(order.getOBR());
    observations(order);
    return message.encode();
  }

  private void patient(PID segment) throws HL7Exception {
    Patient patient = report.patient();
    segment.getSetIDPID().setValue("1");
    segment.getPatientIdentifierList(0).getIDNumber().setValue(patient.id());
    segment
        .getPatientIdentifierList(0)
        .getAssigningAuthority()
        .getNamespaceID()
        .setValue(envelope.patientAuthority());
    segment.getPatientName(0).getFamilyName().getSurname().setValue(patient.familyName());
    segment.getPatientName(0).getGivenName().setValue(patient.givenName());
    if (patient.name().isEmpty()) {
      // The field is required, so it says that the name is unspecified.
      segment.getPatientName(0).getNameTypeCode().setValue("U");
    }
    segment
        .getDateTimeOfBirth()
        .getTime()
        .setValue(patient.birthDate().map(DateTimeFormatter.BASIC_ISO_DATE::format).orElse(""));
    segment.getAdministrativeSex().setValue(patient.sex());
  }

  private void control(ORC segment) throws HL7Exception {
    segment.getOrderControl().setValue("RE");
    segment.getPlacerOrderNumber().getEntityIdentifier().setValue(envelope.placerOrder());
    segment.getFillerOrderNumber().getEntityIdentifier().setValue(fillerOrder());
  }

  private void request(OBR segment) throws HL7Exception {
    Exam exam = report.exam();
    Signature signature = report.latestSignature().orElseThrow();
    segment.getSetIDOBR().setValue("1");
    segment.getPlacerOrderNumber().getEntityIdentifier().setValue(envelope.placerOrder());
    segment.getFillerOrderNumber().getEntityIdentifier().setValue(fillerOrder());
    if (exam.code().isEmpty() && exam.description().isEmpty()) {
      code(segment.getUniversalServiceIdentifier(), Loinc.IMAGING_STUDY);
    } else {
      segment.getUniversalServiceIdentifier().getIdentifier().setValue(exam.code());
      segment.getUniversalServiceIdentifier().getText().setValue(exam.description());
    }
    segment
        .getObservationDateTime()
        .getTime()
        .setValue(exam.performed().map(Hl7Header.TIME::format).orElse(""));
    segment.getOrderingProvider(0).getFamilyName().getSurname().setValue(exam.referrer());
    segment.getPlacerField1().setValue(exam.accession());
    segment
        .getResultsRptStatusChngDateTime()
        .getTime()
        .setValue(Hl7Header.TIME.format(signature.time()));
    segment.getDiagnosticServSectID().setValue("RAD");
    segment.getResultStatus().setValue(status());
    segment.getReasonForStudy(0).getText().setValue(exam.indication());
    segment
        .getPrincipalResultInterpreter()
        .getNDLName()
        .getIDNumber()
        .setValue(signature.signerId());
    segment
        .getPrincipalResultInterpreter()
        .getNDLName()
        .getFamilyName()
        .setValue(signature.signerName());
  }

  private void observations(ORU_R01_ORDER_OBSERVATION order) throws HL7Exception {
    List<Part> parts = new Sheet(report).parts();
    int count = 0;
    for (int part = 0; part < parts.size(); part++) {
      String text = (part == 0 ? "" : "\n") + parts.get(part).plainText();
      for (String line : text.lines().toList()) {
        OBX segment = order.getOBSERVATION(count++).getOBX();
        segment.getSetIDOBX().setValue(Integer.toString(count));
        segment.getValueType().setValue("TX");
        code(segment.getObservationIdentifier(), part == 0 ? Loinc.IMAGING_STUDY : Loinc.ADDENDUM);
        segment.getObservationSubID().setValue(Integer.toString(count));
        TX value = new TX(message);
        value.setValue(line);
        segment.getObservationValue(0).setData(value);
        segment.getObservationResultStatus().setValue(status());
      }
    }
  }

  private static void code(CE field, Loinc code) throws HL7Exception {
    field.getIdentifier().setValue(code.code());
    field.getText().setValue(code.display());
    field.getNameOfCodingSystem().setValue("LN");
  }

  private String fillerOrder() {
    return report.exam().accession().isEmpty() ? report.id() : report.exam().accession();
  }

  private String status() {
    if (report.status() == Status.PRELIMINARY) {
      return "P";
    }
    return report.addenda().isEmpty() ? "F" : "C";
  }
}
