package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.acoustic.training.Seed;
import org.dikte.app.Bars;
import org.dikte.app.Console;
import org.dikte.app.ReviewList;
import org.dikte.app.Subcommand;
import org.dikte.app.ThreadCount;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.PhoneMap;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.training.AcousticTrainer;
import org.dikte.learning.training.Recipe;
import org.dikte.learning.training.Scripts;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code dikte acoustic train}: a Sphinx model from recordings and their text. */
@Command(
    name = "train",
    description = {
      "Train a Sphinx acoustic model from recordings and their text.",
      "After a crash, the same command goes on where it was."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TrainCommand extends Subcommand {
  @Spec private CommandSpec spec;
  @Mixin private final DataOptions data = new DataOptions();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder of the new model. One that this command made is replaced.")
  private Path folder;

  @Option(
      names = "--from",
      paramLabel = "MODEL",
      description = {
        "Start from these sounds: a Sphinx or Dikte model's folder, or a code such as en.",
        "Default: en for a language with a phone map, and otherwise a flat start."
      })
  private @Nullable Path from;

  @Option(
      names = "--phone-map",
      paramLabel = "FILE",
      description = "For --from: lines of a phone and that model's phones that are nearest to it.")
  private @Nullable Path phoneMap;

  @Option(names = "--flat-start", description = "Start from nothing, in any language.")
  private boolean flatStart;

  @Option(
      names = "--senones",
      paramLabel = "N",
      description = "The most tied triphone states. Default: by the amount of speech.")
  private @Nullable Integer senones;

  @Option(
      names = "--gaussians",
      paramLabel = "N",
      description = "Gaussians for each senone. Default: by the amount of speech.")
  private @Nullable Integer gaussians;

  @Mixin private final ThreadCount threads = new ThreadCount();

  @Override
  protected int run(Console console) throws IOException {
    int senoneCount = size("--senones", senones, Recipe.MAX_SENONES);
    int gaussianCount = size("--gaussians", gaussians, Recipe.MAX_GAUSSIANS);
    Recipe recipe = recipe().withSizes(senoneCount, gaussianCount);
    List<Recording> recordings = data.speech.recordings(encoding());
    Scripts scripts = data.words.scripts(encoding());
    AcousticTrainer.Summary made;
    try (Workers workers = new Workers(threads.get());
        Bars bars = new Bars(console)) {
      made = new AcousticTrainer(recipe, scripts, workers, bars).train(recordings, folder);
    }
    ReviewList.write(scripts.newWords(), folder, console);
    int status = DataOptions.report(made.data(), console);
    console.print(
        "Model:   "
            + (made.senones() + " senones of ")
            + Wording.counted(made.gaussiansPerSenone(), "Gaussian")
            + (", after " + made.passes() + " passes from ")
            + (recipe.seed() == null ? "a flat start" : "another model's sounds"));
    console.print("Use it:  " + data.words.commandToUse(folder));
    return status;
  }

  private Recipe recipe() throws IOException {
    if (from != null && (flatStart || data.telephone)) {
      throw usage("--from brings its own sounds and rate; leave out --flat-start and --telephone");
    }
    if (from == null && phoneMap != null) {
      throw usage("--phone-map needs --from, the model whose phones it names");
    }
    PhoneSet phones = data.phones();
    boolean borrows = !PackLexicon.of(data.words.pack()).map().phones().isEmpty();
    if (from == null && (flatStart || data.telephone || !borrows)) {
      return Recipe.flat(phones, data.telephone);
    }
    AcousticModel lender =
        from == null
            ? ModelFolder.bundled(PackLexicon.LENDER).readAcoustic()
            : SoundsChoice.read(from);
    PhoneMap map =
        phoneMap == null
            ? PhoneMap.NONE
            : PhoneMap.read(textFile(phoneMap), Set.copyOf(lender.hmms().phones()));
    for (String phone : map.phones()) {
      if (!phones.names().contains(phone)) {
        throw usage(
            "--phone-map has a line for \""
                + phone
                + "\", and the new model's phones are "
                + String.join(" ", phones.names()));
      }
    }
    return Recipe.from(Seed.of(lender, phones, map::target), phones);
  }

  private int size(String option, @Nullable Integer value, int most) {
    if (value != null && (value < 1 || value > most)) {
      throw usage(option + " must be from 1 to " + most);
    }
    return value == null ? Recipe.BY_DATA : value;
  }

  private ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
