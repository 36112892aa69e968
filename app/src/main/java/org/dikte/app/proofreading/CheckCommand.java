package org.dikte.app.proofreading;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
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

  @Option(names = "--json", description = "Print one JSON object for each line of the input.")
  private boolean json;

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
    Checker checker = Checker.of(LanguagePack.find(language));
    if (!checker.hasRules()) {
      console.tell(language + " has no checks folder, so only unfilled fields are found");
    }

    Input.forEachText(
        console,
        encoding(),
        input -> {
          String ordered = input.study().exam().isEmpty() ? exam : input.study().exam();
          List<Warning> warnings = checker.check(input.text(), new Study(ordered, sex));
          if (json) {
            console.print(WarningsJson.of(input.id(), warnings));
          } else {
            warnings.forEach(warning -> console.print(describe(input, warning)));
          }
        });
    return DONE;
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
