package org.dikte.app.acoustic;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.training.AcousticTrainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe the speech to learn from. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DataOptions {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "A table of recordings, with the columns audio and text.")
  private Path manifest;

  @Mixin final WordOptions words = new WordOptions();

  @Option(names = "--telephone", description = "A model for 8 kHz audio, in place of 16 kHz.")
  boolean telephone;

  List<Recording> recordings(@Nullable Charset encoding) throws IOException {
    return Manifest.read(new TextFile(manifest, encoding), "text");
  }

  PhoneSet phones() throws IOException {
    return PhoneSet.of(PackLexicon.of(words.pack()).phones());
  }

  /** Prints how much speech there is, and returns the exit status that this calls for. */
  static int report(AcousticTrainer.Data data, Console console) {
    console.print(
        String.format(
            Locale.ROOT,
            "Speech:  %s, %.1f minutes, %s; %d left out",
            Wording.counted(data.recordings(), "recording"),
            data.minutes(),
            Wording.counted(data.speakers(), "speaker"),
            data.leftOut()));
    return data.leftOut() == 0 ? Subcommand.DONE : Subcommand.INPUT_FAILED;
  }
}
