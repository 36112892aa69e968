package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.training.Prompts;
import org.dikte.learning.training.Prompts.Prompt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte acoustic prompts}: sentences for speakers to read. */
@Command(
    name = "prompts",
    description = "Pick the sentences that cover the most frequent triphones, the best first.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PromptsCommand extends Subcommand {
  @Spec private CommandSpec spec;

  @Option(
      names = "--reports",
      arity = "1..*",
      paramLabel = "PATH",
      description = "Files or folders of text, as for train. Default: the language's own reports.")
  private @Nullable List<Path> reports;

  @Option(names = "--count", paramLabel = "N", description = "How many sentences. Default: 95.")
  private int count = 95;

  @Mixin private final WordOptions words = new WordOptions();

  @Override
  protected int run(Console console) throws IOException {
    if (count < 1) {
      throw new ParameterException(spec.commandLine(), "--count must be at least 1");
    }
    LanguagePack language = words.pack();
    List<Path> paths = reports == null ? List.of(language.resolve("reports")) : reports;
    List<String> problems = new ArrayList<>();
    List<String> sentences = Prompts.sentences(paths, encoding(), language, problems::add);
    problems.forEach(console::tell);
    List<Prompt> prompts =
        Prompts.choose(sentences, language, words.pronouncer(words.own(encoding())), count);
    if (prompts.isEmpty()) {
      throw new InputException(
          "the text has no sentence of "
              + (Prompts.FEWEST_WORDS + " to " + Prompts.MOST_WORDS)
              + " words that can be pronounced; check --language and --encoding");
    }
    prompts.forEach(prompt -> console.print(prompt.text()));
    console.tell(
        Wording.counted(prompts.size(), "sentence")
            + " with "
            + prompts.stream().mapToInt(Prompt::newTriphones).sum()
            + " kinds of triphone, which make up "
            + Wording.percent(100 * prompts.get(prompts.size() - 1).coverage())
            + " of the text");
    return problems.isEmpty() ? DONE : INPUT_FAILED;
  }
}
