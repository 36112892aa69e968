package org.dikte.app.proofreading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.reports.checks.Checker;
import org.dikte.reports.checks.Sex;
import org.dikte.reports.checks.Study;
import org.dikte.reports.checks.Warning;
import org.dikte.reports.checks.WarningsJson;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code dikte check}: the clinical checks of each report on standard input. */
@Command(
    name = "check",
    description = {
      "Check reports for contradictions, implausible sizes, unfilled fields and critical findings.",
      Input.HELP,
      "Warnings are prompts to the reader: they do not change the exit status, and a report"
          + " without any may still be wrong."
    })
public final class CheckCommand extends Subcommand {
  private static final Pattern CUE = Pattern.compile("\\d\\d:\\d\\d[.,]\\d{3} --> ");

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "A bundled language, or the folder of your own pack. Default: en.")
  private String language = "en";

  @Option(
      names = "--exam",
      paramLabel = "TEXT",
      description = "The ordered exam, such as \"MRI left knee\". Default: each report's heading.")
  private String exam = "";

  @Option(
      names = "--sex",
      paramLabel = "F|M",
      converter = SexCode.class,
      description = "The patient's sex. Default: what each report says.")
  private Sex sex = Sex.UNKNOWN;

  @Option(names = "--json", description = "Print one JSON object for each report.")
  private boolean json;

  @Option(names = "--whole", description = "All lines of the input are one report.")
  private boolean whole;

  /** Whether the input has shown that it holds one report a line, or the user has been told. */
  private boolean linesAreReports;

  /** A mistyped code must not quietly switch the check off. */
  static final class SexCode implements ITypeConverter<Sex> {
    @Override
    public Sex convert(String code) {
      Sex parsed = Sex.parse(code);
      if (parsed == Sex.UNKNOWN && !code.matches("(?i)[ou]?|other|unknown")) {
        throw new TypeConversionException("'" + code + "' is no sex; write F, M or unknown");
      }
      return parsed;
    }
  }

  @Override
  protected int run(Console console) throws IOException {
    LanguagePack pack = LanguagePack.find(language);
    Checker checker = Checker.of(pack);
    if (!checker.hasRules()) {
      console.tell(language + " has no checks folder, so only unfilled fields are found");
    }

    LanguageHint hint = new LanguageHint(pack, console);
    Consumer<Input> handler =
        input -> {
          tellIfContinued(checker, input, console);
          hint.consider(input);
          check(checker, input, console);
        };
    if (whole) {
      handler.accept(Input.whole(console, encoding()));
    } else {
      Input.forEachText(console, encoding(), handler);
    }
    return DONE;
  }

  /** A report may be only an impression, so such a line cannot be joined to those before it. */
  private void tellIfContinued(Checker checker, Input input, Console console) {
    linesAreReports |= !input.id().isEmpty() || input.text().contains("\n");
    if (!linesAreReports && input.number() > 1 && checker.opensWithImpression(input.text())) {
      console.tell(
          "line "
              + input.number()
              + " starts with an impression, which is not compared with the lines before it;"
              + " if the input is one report, give --whole");
      linesAreReports = true;
    }
  }

  private void check(Checker checker, Input input, Console console) {
    if (CUE.matcher(input.text()).find()) {
      throw new UncheckedIOException(
          new InputException(
              "the input is subtitles, whose cues cut the sentences; give the report's text"));
    }
    String ordered = input.study().exam().isEmpty() ? exam : input.study().exam();
    List<Warning> warnings = checker.check(input.text(), new Study(ordered, sex));
    if (json) {
      console.print(WarningsJson.of(input.id(), warnings));
    } else {
      warnings.forEach(warning -> console.print(describe(input, warning)));
    }
  }

  private static String describe(Input input, Warning warning) {
    String kind = warning.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    String places =
        warning.citations().stream()
            .map(citation -> citation.start() + "-" + citation.end())
            .collect(Collectors.joining(", "));
    return input.label() + ": " + kind + ": " + warning.message() + " [" + places + "]";
  }
}
