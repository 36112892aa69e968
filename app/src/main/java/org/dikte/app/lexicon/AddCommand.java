package org.dikte.app.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.app.ModelChoice;
import org.dikte.app.ProfileOutput;
import org.dikte.app.Subcommand;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.profile.WordTeacher;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code dikte lexicon add}: teaches a profile one word. */
@Command(name = "add", description = "Teach a speaker's profile a word, or their way to say one.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class AddCommand extends Subcommand {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "WORD", description = "The word as it is to be written.")
  private String word;

  @Parameters(
      index = "1..*",
      paramLabel = "RECORDING",
      description = "The word alone, once in each file. Without any, it is said as it is spelled.")
  private List<Path> recordings = new ArrayList<>();

  @Mixin private final ProfileOutput output = new ProfileOutput();

  @Option(
      names = "--phones",
      paramLabel = "PHONES",
      description = "A pronunciation, such as \"HH AY L ER\". May be given more than once.")
  private List<String> phones = new ArrayList<>();

  @Mixin private final ModelChoice model = new ModelChoice();

  @Override
  protected int run(Console console) throws IOException {
    if (phones.stream().anyMatch(String::isBlank)) {
      throw new ParameterException(spec.commandLine(), "--phones needs at least one phone");
    }
    List<Pronunciation> given =
        phones.stream()
            .map(text -> Pronunciation.of(text.strip().replaceAll("\\s+", " ")))
            .distinct()
            .toList();
    List<Variant> added =
        new WordTeacher(model.open(), output.folder()).teach(word, given, recordings);
    added.stream().map(VariantFile::line).forEach(console::print);
    if (added.isEmpty()) {
      console.tell(
          "\""
              + word
              + "\" is known already"
              + (recordings.isEmpty() ? "" : ", as it is said here"));
    }
    return DONE;
  }
}
