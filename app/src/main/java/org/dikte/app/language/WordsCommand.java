package org.dikte.app.language;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.learning.model.PackModel;
import org.dikte.learning.model.Units;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code dikte language words}: the words that a pack's text and suffix rules give. */
@Command(
    name = "words",
    description =
        "List the words of a pack's reports and then the unseen inflections, likeliest first.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class WordsCommand extends Subcommand {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "PACK", arity = "0..1", description = "Default: the current folder.")
  private String pack = ".";

  @Option(names = "--count", paramLabel = "N", description = "At most. Default: ${DEFAULT-VALUE}.")
  private int count = PackModel.LEXICON_WORDS;

  @Option(
      names = "--units",
      paramLabel = "KIND",
      description = "Add each word's units after a tab: one of ${COMPLETION-CANDIDATES}.")
  private @Nullable Units units;

  @Override
  protected int run(Console console) throws IOException {
    if (count < 1) {
      throw new ParameterException(spec.commandLine(), "--count must be 1 or more");
    }
    PackModel recipe = PackModel.of(LanguagePack.find(pack));
    if (units == null) {
      recipe.words(count).forEach(console::print);
    } else {
      var cut = recipe.cutter(units);
      recipe.words(count).forEach(w -> console.print(w + "\t" + String.join(" ", cut.apply(w))));
    }
    return DONE;
  }
}
