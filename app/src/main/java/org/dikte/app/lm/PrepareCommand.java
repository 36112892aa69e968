package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.dikte.app.Console;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.learning.model.Dictation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "prepare", description = "Print finished reports as spoken words, one a line.")
@SuppressWarnings("NullAway.Init")
final class PrepareCommand extends LmStep {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Files or folders of text, Word, CSV, JSON Lines or HL7 reports.")
  private List<Path> paths;

  @Option(names = "--punctuation", description = "Say the punctuation too.")
  private boolean punctuation;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      defaultValue = "en",
      description = "The language of the reports. Default: en.")
  private String language;

  @Option(
      names = "--seed",
      paramLabel = "N",
      defaultValue = "1",
      description = "Picks among the ways to say a phrase. Default: 1.")
  private long seed;

  @Override
  protected int run(Console console) throws IOException {
    var verbalizer = new Verbalizer(LanguagePack.find(language));
    var random = new Random(seed);
    ReportArchive.Summary summary =
        ReportArchive.read(
            paths,
            encoding(),
            report -> {
              Dictation said = Dictation.of(report, verbalizer, random);
              List<String> words =
                  punctuation ? said.words().stream().map(SpokenWord::word).toList() : said.plain();
              console.print(String.join(" ", words));
            });
    summary.problems().forEach(console::tell);
    console.tell("reports read: " + summary.reports());
    return summary.problems().isEmpty() && summary.reports() > 0 ? DONE : INPUT_FAILED;
  }
}
