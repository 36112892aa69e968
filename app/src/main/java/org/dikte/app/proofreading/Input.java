package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.app.Console;
import org.dikte.app.InputLines;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.OneLine;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.reports.Report;
import org.dikte.reports.Reporter;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.Study;
import org.dikte.reports.proofreading.pairs.PairFile;
import org.jspecify.annotations.Nullable;

/**
 * One report of standard input.
 *
 * @param id empty if the line has none
 * @param report present if the line holds Dikte's own words
 */
record Input(long number, String id, String text, Optional<Report> report, Study study) {
  static final String HELP =
      "Each line of standard input is one report, with its line breaks written \\n; or an id, a tab"
          + " and a report; or a line of transcribe --format json. It is UTF-8 unless --encoding is"
          + " given.";

  /** A heading before a tab is no id. */
  private static final Pattern ID = Pattern.compile("([^\\t\\\\]{1,100}+)(?<![:.\\s])\t");

  /** Words that were taken for an id would go unchecked. */
  private static final Pattern CERTAIN_ID = Pattern.compile("([^\\s:]+)\t");

  /** Three or more names of columns, of which one is that of a text. */
  private static final Pattern HEADER =
      Pattern.compile("(?i)(?=.*\\b(?:text|report)\\b)[\\w\"]++(?:[\t,;][\\w\"]++){2,100}+");

  /** Makes the input of a line that holds Dikte's own words. */
  private interface Heard {
    Input of(long number, Pair pair) throws IOException;
  }

  /** A line with Dikte's own words is written as a report again, by this model. */
  static void forEach(
      Console console, @Nullable Charset encoding, ModelFolder model, Consumer<Input> handler)
      throws IOException {
    LanguageHint hint = new LanguageHint(model.readLanguage(), console);
    read(console, encoding, ID, new Rewriter(model), handler.andThen(hint::consider));
  }

  /** A line with Dikte's own words counts by its text alone, so no model is loaded. */
  static void forEachText(Console console, @Nullable Charset encoding, Consumer<Input> handler)
      throws IOException {
    read(console, encoding, CERTAIN_ID, Input::written, handler);
  }

  /** All of standard input as one report. */
  static Input whole(Console console, @Nullable Charset encoding) throws IOException {
    StringJoiner text = new StringJoiner("\n");
    InputLines.forEach(
        console,
        encoding,
        (number, line) -> {
          if (PairFile.isJson(line)) {
            throw new InputException("line " + number + " of the input is JSON; leave out --whole");
          }
          if (text.add(OneLine.unescape(line)).length() > Pair.MAX_CHARACTERS) {
            throw new InputException(
                "the input is over " + Pair.MAX_CHARACTERS + " characters; give one report");
          }
        });
    return new Input(1, "", text.toString(), Optional.empty(), Study.NONE);
  }

  /** What a message about this line starts with. */
  String label() {
    return id.isEmpty() ? Long.toString(number) : id;
  }

  private static void read(
      Console console,
      @Nullable Charset encoding,
      Pattern ids,
      Heard heard,
      Consumer<Input> handler)
      throws IOException {
    InputLines.forEach(
        console,
        encoding,
        (number, line) -> {
          Pair pair = parse(number, line, ids);
          handler.accept(pair.words().isEmpty() ? written(number, pair) : heard.of(number, pair));
        });
  }

  private static Pair parse(long number, String line, Pattern ids) throws InputException {
    try {
      if (PairFile.isJson(line)) {
        return PairFile.parse(line).requireShort();
      }
      if (number == 1 && HEADER.matcher(line).matches()) {
        throw new InputException("this is a table's header; give only the ids and the reports");
      }
      Matcher id = ids.matcher(line);
      boolean hasId = id.lookingAt();
      String text = OneLine.unescape(hasId ? line.substring(id.end()) : line);
      return new Pair(hasId ? id.group(1) : "", text, "").requireShort();
    } catch (InputException e) {
      throw new InputException("line " + number + " of the input: " + e.getMessage());
    }
  }

  private static Input written(long number, Pair pair) {
    String text = pair.asr().isEmpty() ? pair.transcript().text() : pair.asr();
    return new Input(number, pair.origin(), text, Optional.empty(), pair.study());
  }

  private static final class Rewriter implements Heard {
    private final ModelFolder model;

    /** Made when it is first needed, since plain text needs none. */
    private @Nullable Reporter reporter;

    Rewriter(ModelFolder model) {
      this.model = model;
    }

    @Override
    public Input of(long number, Pair pair) throws IOException {
      if (reporter == null) {
        reporter = new Reporter(Model.of(model.readParts()));
      }
      Optional<Report> report = pair.report(reporter);
      String text = report.map(Report::text).orElse(pair.asr());
      return new Input(number, pair.origin(), text, report, pair.study());
    }
  }
}
