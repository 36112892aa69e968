package org.dikte.corpora.archive;

import ca.uhn.hl7v2.HL7Exception;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;

/**
 * Reports in HL7 v2 messages, single or batched. Only the text of OBX segments is kept, and the
 * people and numbers that other segments give are masked in it.
 */
final class Hl7Reports {
  /** Segments end in any line end, and messages may still have their MLLP frame. */
  private static final Pattern FRAMING = Pattern.compile("[\\x0B\\x1C]");

  private static final Pattern SEGMENT_NAME = Pattern.compile("[A-Z][A-Z0-9]{2}");
  private static final Set<String> REPORT_MESSAGES = Set.of("ORU", "MDM");
  private static final Set<String> TEXT_TYPES = Set.of("TX", "FT", "ST", "");

  /** The fields that name or number a person or an order, by segment. */
  private static final Map<String, List<Integer>> IDENTIFYING_FIELDS =
      Map.of(
          "PID", List.of(2, 3, 5, 6, 9, 18, 19),
          "NK1", List.of(2),
          "PV1", List.of(7, 8, 9, 17),
          "ORC", List.of(2, 3, 12),
          "OBR", List.of(2, 3, 16, 28, 32, 33, 34, 35),
          "OBX", List.of(16));

  /** The OBR segments of one report (linked exams share their text), and that text. */
  private record Order(List<String> exams, List<String> lines) {}

  private final TextFile file;
  private final Consumer<Report> consumer;
  private final Consumer<String> problems;
  private final List<StringBuilder> message = new ArrayList<>();
  private final Hl7Segment.Parser parser = new Hl7Segment.Parser();
  private long messageLine;
  private long messageChars;
  private boolean foundText;

  private Hl7Reports(TextFile file, Consumer<Report> consumer, Consumer<String> problems) {
    this.file = file;
    this.consumer = consumer;
    this.problems = problems;
  }

  static void read(TextFile file, Consumer<Report> consumer, Consumer<String> problems)
      throws IOException {
    Hl7Reports reader = new Hl7Reports(file, consumer, problems);
    try (BufferedReader in = file.open()) {
      long number = 0;
      for (String line = in.readLine(); line != null; line = in.readLine()) {
        number++;
        for (String segment : FRAMING.splitAsStream(line).toList()) {
          reader.add(segment, number);
        }
      }
    }
    reader.finishMessage();
    if (!reader.foundText) {
      throw new InputException(
          file.path(), "no ORU message has text in its OBX segments; export reports as TX or FT");
    }
  }

  private void add(String segment, long line) throws InputException {
    if (segment.startsWith("MSH") && segment.length() > 8 && segment.charAt(4) == '^') {
      finishMessage();
      messageLine = line;
      messageChars = segment.length();
      message.add(new StringBuilder(segment));
    } else if (!message.isEmpty() && !segment.isBlank()) {
      boolean named =
          segment.indexOf(message.get(0).charAt(3)) == 3
              && SEGMENT_NAME.matcher(segment).lookingAt();
      messageChars += segment.length();
      if (messageChars > TextFile.MAX_PIECE_CHARS) {
        throw new InputException(
            file.path(), messageLine, TextFile.tooLong("message") + "; leave its attachments out");
      }
      if (named) {
        message.add(new StringBuilder(segment));
      } else {
        // Some senders leave raw line breaks in a text, and the rest of the segment follows them.
        message.get(message.size() - 1).append('\n').append(segment);
      }
    }
  }

  private void finishMessage() {
    try {
      if (!message.isEmpty()) {
        reports(parser.parse(message.stream().map(StringBuilder::toString).toList()))
            .forEach(consumer);
      }
    } catch (HL7Exception e) {
      problems.accept(file.path() + ":" + messageLine + ": this HL7 message is malformed");
    }
    message.clear();
  }

  private List<Report> reports(List<Hl7Segment> segments) throws HL7Exception {
    if (!REPORT_MESSAGES.contains(segments.get(0).component(9, 1))) {
      return List.of();
    }
    NameMask names = new NameMask();
    for (Hl7Segment segment : segments) {
      for (int field : IDENTIFYING_FIELDS.getOrDefault(segment.name(), List.of())) {
        segment.identifiers(field).forEach(names::add);
      }
    }
    List<Report> reports = new ArrayList<>();
    for (Order order : orders(segments)) {
      String id =
          file.path() + ":" + messageLine + (reports.isEmpty() ? "" : "#" + (reports.size() + 1));
      String text = names.apply(String.join("\n", order.lines()));
      reports.add(Report.of(id, String.join(", ", order.exams()), text));
      foundText |= !text.isBlank();
    }
    return reports;
  }

  private static List<Order> orders(List<Hl7Segment> segments) throws HL7Exception {
    Order order = new Order(new ArrayList<>(), new ArrayList<>());
    List<Order> orders = new ArrayList<>(List.of(order));
    for (Hl7Segment segment : segments) {
      if (segment.name().equals("OBR")) {
        if (!order.lines().isEmpty()) {
          order = new Order(new ArrayList<>(), new ArrayList<>());
          orders.add(order);
        }
        String exam = segment.component(4, 2);
        order.exams().add(exam.isEmpty() ? segment.component(4, 1) : exam);
      } else if (segment.name().equals("OBX") && TEXT_TYPES.contains(segment.component(2, 1))) {
        order.lines().add(segment.text(5));
      }
    }
    return orders;
  }
}
