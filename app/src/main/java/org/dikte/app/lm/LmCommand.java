package org.dikte.app.lm;

import picocli.CommandLine.Command;

/** The group of language-model commands. */
@Command(
    name = "lm",
    description = "Prepare text, and train, mix, prune and measure language models.",
    footer = {
      "",
      "Text is spoken words, one sentence a line. A model is an ARPA or binary file, or "
          + LmStep.GENERAL_ENGLISH
          + " for the bundled general English trigram."
    },
    subcommands = {
      PrepareCommand.class,
      TrainCommand.class,
      InterpolateCommand.class,
      PruneCommand.class,
      SelectCommand.class,
      ConditionCommand.class,
      SemiLiteralCommand.class,
      PerplexityCommand.class,
      ConvertCommand.class
    })
public final class LmCommand {}
