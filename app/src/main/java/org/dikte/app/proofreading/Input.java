package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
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
 * One line of standard input.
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
  private static final Pattern ID = Pattern.compile("([^\\s:]+)\t");

  private static final Pattern JSON = Pattern.compile("\\s*\\{\\s*\"");

  static void forEach(
      Console console, @Nullable Charset encoding, ModelFolder model, Consumer<Input> handler)
      throws IOException {
    Parser parser = new Parser(model);
    InputLines.forEach(
        console, encoding, (number, line) -> handler.accept(parser.of(number, line)));
  }

  /** What a message about this line starts with. */
  String label() {
    return id.isEmpty() ? Long.toString(number) : id;
  }

  private static final class Parser {
    private final ModelFolder model;

    /** Made when it is first needed, since plain text needs none. */
    private @Nullable Reporter reporter;

    Parser(ModelFolder model) {
      this.model = model;
    }

    Input of(long number, String line) throws IOException {
      if (JSON.matcher(line).lookingAt()) {
        try {
          return of(number, PairFile.parse(line));
        } catch (InputException e) {
          throw new InputException("line " + number + " of the input: " + e.getMessage());
        }
      }
      Matcher id = ID.matcher(line);
      boolean hasId = id.lookingAt();
      String text = OneLine.unescape(hasId ? line.substring(id.end()) : line);
      return new Input(number, hasId ? id.group(1) : "", text, Optional.empty(), Study.NONE);
    }

    private Input of(long number, Pair pair) throws IOException {
      if (pair.words().isEmpty()) {
        return new Input(number, pair.origin(), pair.asr(), Optional.empty(), pair.study());
      }
      if (reporter == null) {
        reporter = new Reporter(Model.of(model.readParts()));
      }
      Report report = reporter.report(pair.transcript());
      return new Input(number, pair.origin(), report.text(), Optional.of(report), pair.study());
    }
  }
}
