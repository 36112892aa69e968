package org.dikte.app.acoustic;

import picocli.CommandLine.Command;

/** The group of commands about acoustic models. */
@Command(
    name = "acoustic",
    description = "Train an acoustic model, align recordings, and pick sentences to record.",
    subcommands = {
      PromptsCommand.class,
      CheckCommand.class,
      TrainCommand.class,
      AlignCommand.class
    })
public final class AcousticCommand {}
