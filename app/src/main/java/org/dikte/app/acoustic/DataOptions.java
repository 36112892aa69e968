package org.dikte.app.acoustic;

import java.io.IOException;
import java.util.Locale;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.training.AcousticTrainer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe the speech to learn from. */
final class DataOptions {
  @Mixin final SpeechOptions speech = new SpeechOptions();

  @Mixin final WordOptions words = new WordOptions();

  @Option(names = "--telephone", description = "A model for 8 kHz audio, in place of 16 kHz.")
  boolean telephone;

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
