package org.dikte.server.hl7;

/** Orders about nobody. */
final class Messages {
  static final String PATIENT = "PID|1||P17^^^HOSP^MR~X9||Işık&&Işık^Deneme^İki||19600401120000|F";

  private Messages() {}

  /** A message with MSH-8 and MSH-18, and these segments behind its header. */
  static String message(String token, String charset, String... segments) {
    return "MSH|^~\\&|RIS|NORTH|DIKTE||20260303|%s|ORM^O01|M1|P|2.3||||||%s\r%s\r"
        .formatted(token, charset, String.join("\r", segments));
  }

  static String order(String... segments) {
    return message("", "", segments);
  }

  static String newOrder(String accession) {
    return "ORC|NW|PL9|"
        + accession
        + "\rOBR|1|PL9||CTCH^CT chest \\T\\ abdomen|||202603021130+0300||||||Cough\\.br\\Fever|||"
        + "7^One^Referrer\rZDS|1.2.3^^Application^DICOM";
  }
}
