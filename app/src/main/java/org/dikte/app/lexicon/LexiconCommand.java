package org.dikte.app.lexicon;

import picocli.CommandLine.Command;

/** The group of commands about pronunciations. */
@Command(
    name = "lexicon",
    description =
        "Teach and pronounce words, clean lexicons, and train letter-to-sound (G2P) models.",
    subcommands = {
      AddCommand.class,
      PronounceCommand.class,
      ConvertCommand.class,
      TrainG2pCommand.class,
      EvaluateG2pCommand.class
    })
public final class LexiconCommand {}
