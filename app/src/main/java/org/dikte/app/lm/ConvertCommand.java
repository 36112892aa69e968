package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import org.dikte.app.Console;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.ModelFile;
import org.dikte.lm.NgramModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Write a model as ARPA or in binary.")
@SuppressWarnings("NullAway.Init")
final class ConvertCommand extends LmStep {
  @Parameters(paramLabel = "MODEL", description = "The model to convert.")
  private Path file;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = OUT)
  private Path out;

  @Option(names = "--lower-case", description = "Put the words of an ARPA model in lower case.")
  private boolean lowerCase;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      defaultValue = "en",
      description = "The language whose rules of case apply. Default: en.")
  private String language;

  @Override
  protected int run(Console console) throws IOException {
    // The general model is in lower case already.
    NgramModel model =
        lowerCase && !file.toString().equals(GENERAL_ENGLISH)
            ? ModelFile.read(textFile(file), LanguagePack.find(language)::fold)
            : readModel(file);
    return write(model, out, console);
  }
}
