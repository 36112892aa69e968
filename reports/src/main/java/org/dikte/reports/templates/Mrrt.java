package org.dikte.reports.templates;

import static org.dikte.reports.templates.TemplateParser.escape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/**
 * Turns an HTML template of IHE's Management of Radiology Report Templates into a {@link Template}.
 * Sections become headings, paragraphs lines, and form controls fields. Codes are left out.
 */
final class Mrrt implements NodeFilter {
  private static final Set<String> BUTTONS = Set.of("hidden", "button", "submit", "reset", "image");

  /** Far more than fit into the longest template. */
  private static final int MAX_ELEMENTS = 10_000;

  private final Locale locale;
  private final StringBuilder source = new StringBuilder();
  private final Map<String, Element> byId = new HashMap<>();
  private final Map<String, Element> labelsById = new HashMap<>();

  /** The groups of radio buttons that are not written yet, by name. */
  private final Map<String, List<Element>> radios = new HashMap<>();

  /** Many buttons may share one label. */
  private final Map<Element, String> labelTexts = new HashMap<>();

  private String heading = "";

  /** The label on this line that no field has taken yet. */
  private String label = "";

  private Mrrt(Document page) {
    locale = Locale.forLanguageTag(meta(page, "language"));
    page.select("[id]").forEach(element -> byId.putIfAbsent(element.id(), element));
    page.select("[for]").forEach(element -> labelsById.putIfAbsent(element.attr("for"), element));
    for (Element radio : page.select("input[type=radio]")) {
      radios.computeIfAbsent(radio.attr("name"), name -> new ArrayList<>()).add(radio);
    }
  }

  static Template read(String html, String fileName, String baseName) throws InputException {
    Document page = Jsoup.parse(html);
    if (page.getAllElements().size() > MAX_ELEMENTS) {
      throw new InputException(
          fileName + ": this markup has over " + MAX_ELEMENTS + " elements; choose one template");
    }
    if (page.select("section, input, select, textarea").isEmpty()) {
      throw new InputException(
          fileName + ": this markup has no sections or fields; choose an MRRT template");
    }
    if (!page.select("embed").isEmpty()) {
      throw new InputException(
          fileName + ": this template embeds others; import each, and copy them into one");
    }
    Mrrt mrrt = new Mrrt(page);
    page.body().filter(mrrt);
    String name = firstOf(meta(page, "title"), page.title(), baseName);
    return Template.of(
        shortened(name, Template.MAX_NAME_LENGTH), mrrt.source.toString(), fileName, 1);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (source.length() > Template.MAX_SOURCE_LENGTH) {
      return FilterResult.STOP; // It will be refused.
    }
    if (node instanceof TextNode text) {
      write(escape(text.text(), "[]"));
    }
    if (!(node instanceof Element element)) {
      return FilterResult.CONTINUE;
    }
    switch (element.normalName()) {
      case "header" -> writeHeading(element);
      case "input" -> writeInput(element);
      case "textarea" -> writeField(element, List.of(element.wholeText().strip()));
      case "select" -> writeField(element, options(element));
      case "label" -> {
        return readLabel(element);
      }
      default -> {
        breakLineAt(element);
        return FilterResult.CONTINUE;
      }
    }
    return FilterResult.SKIP_ENTIRELY;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      breakLineAt(element);
    }
    return FilterResult.CONTINUE;
  }

  /** The label of a radio button or check box is its text, so only its field writes it. */
  private FilterResult readLabel(Element element) {
    Element target = element.selectFirst("input");
    if (target == null && !element.attr("for").isEmpty()) {
      target = byId.get(element.attr("for"));
    }
    if (target != null && isTicked(target)) {
      if (target.parents().contains(element)) {
        writeInput(target);
      }
      return FilterResult.SKIP_ENTIRELY;
    }
    label = element.ownText();
    return FilterResult.CONTINUE;
  }

  private void writeHeading(Element header) {
    heading = withoutColon(header.text());
    if (heading.isEmpty()) {
      return;
    }
    boolean main = header.parents().stream().filter(up -> up.nameIs("section")).count() <= 1;
    endLine();
    if (main && !source.isEmpty()) {
      source.append('\n');
    }
    source.append(escape(main ? heading.toUpperCase(locale) : heading, "[]")).append(":\n");
  }

  private void writeInput(Element input) {
    String type = input.attr("type").toLowerCase(Locale.ROOT);
    if (type.equals("radio")) {
      writeRadios(input);
    } else if (type.equals("checkbox")) {
      String text = tickText(input);
      writeField(input, List.of(input.hasAttr("checked") ? text : "", text));
    } else if (!BUTTONS.contains(type)) {
      String value = input.attr("value").strip();
      // Some systems export an empty field with its name as the value.
      writeField(input, List.of(value.equals(input.attr("name")) ? "" : value));
      writeUnits(input);
    }
  }

  private void writeUnits(Element input) {
    String units = input.attr("data-field-units").strip();
    boolean written =
        input.nextSibling() instanceof TextNode next && next.text().strip().startsWith(units);
    if (!units.isEmpty() && !written) {
      write(escape(units, "[]"));
    }
  }

  private void writeRadios(Element first) {
    List<Element> group = radios.remove(first.attr("name"));
    if (group == null) {
      return;
    }
    List<String> entries = new ArrayList<>(List.of(""));
    for (Element radio : group) {
      entries.add(tickText(radio));
      if (radio.hasAttr("checked")) {
        entries.set(0, tickText(radio));
      }
    }
    writeField(first, entries);
  }

  /**
   * A list has a default only if it marks exactly one, since its first side must not be assumed.
   * Without a default or an empty option, it becomes required.
   */
  private static List<String> options(Element select) {
    List<Element> selected = select.select("option[selected]");
    List<String> entries = new ArrayList<>();
    entries.add(selected.size() == 1 ? optionText(selected.get(0)) : "");
    select.select("option").forEach(option -> entries.add(optionText(option)));
    return entries;
  }

  private static String optionText(Element option) {
    return firstOf(option.text(), option.attr("value"));
  }

  private void writeField(Element control, List<String> entries) {
    String name = withoutColon(firstOf(control.attr("name").replace('_', ' '), label, heading));
    boolean required =
        control.hasAttr("required")
            || control.attr("data-field-completion-action").equalsIgnoreCase("PROHIBIT")
            || (control.nameIs("select") && entries.lastIndexOf("") == 0);
    List<String> written = entries.stream().distinct().map(one -> escape(one, "[]|")).toList();
    String list = String.join(" | ", written).strip();
    write(
        "["
            + escape(shortened(name, Blanks.MAX_NAME_LENGTH), "[]|:*")
            + (required ? "*" : "")
            + (list.isEmpty() ? "" : ": " + list)
            + "]");
    label = "";
  }

  private void write(String text) {
    String stripped = text.strip();
    if (stripped.isEmpty()) {
      return;
    }
    // Some systems give each field a paragraph, even in the middle of a sentence.
    boolean goesOn = stripped.startsWith(",") || Character.isLowerCase(stripped.charAt(0));
    if (goesOn && !stripped.endsWith(":") && source.indexOf("]\n", source.length() - 2) >= 0) {
      source.setLength(source.length() - 1);
    }
    boolean opens = source.isEmpty() || "\n(".indexOf(source.charAt(source.length() - 1)) >= 0;
    if (!opens && ".,;:)%".indexOf(stripped.charAt(0)) < 0) {
      source.append(' ');
    }
    source.append(stripped);
  }

  private void breakLineAt(Element element) {
    boolean cell = element.nameIs("td") || element.nameIs("th");
    if (element.nameIs("br") || (element.isBlock() && !cell)) {
      endLine();
    }
  }

  private void endLine() {
    if (!source.isEmpty() && source.charAt(source.length() - 1) != '\n') {
      source.append('\n');
    }
    label = "";
  }

  private static boolean isTicked(Element control) {
    return control.is("input[type=radio], input[type=checkbox]");
  }

  private String tickText(Element input) {
    Element own = input.closest("label");
    if (own == null && !input.id().isEmpty()) {
      own = labelsById.get(input.id());
    }
    String text = own == null ? "" : labelTexts.computeIfAbsent(own, it -> firstOf(it.text()));
    return text.isEmpty() ? firstOf(input.attr("value"), input.attr("name")) : text;
  }

  private static String meta(Document page, String term) {
    return page.getElementsByAttributeValue("name", "dcterms." + term).attr("content");
  }

  private static String firstOf(String... candidates) {
    for (String candidate : candidates) {
      if (!candidate.isBlank()) {
        return candidate.strip().replaceAll("\\s+", " ");
      }
    }
    return "";
  }

  private static String withoutColon(String text) {
    return text.endsWith(":") ? text.substring(0, text.length() - 1).strip() : text;
  }

  private static String shortened(String text, int length) {
    return text.substring(0, Math.min(length, text.length())).strip();
  }
}
