package org.dikte.app.experiment;

import picocli.CommandLine.Command;

/** The group of experiments. */
@Command(
    name = "experiment",
    description = "Run experiments on recordings of your own.",
    subcommands = IsolatedWordsCommand.class)
public final class ExperimentCommand {}
