package org.dikte.app.models;

import picocli.CommandLine.Command;

/** The group of commands about neural models. */
@Command(
    name = "models",
    description = "Install, list, choose and remove neural acoustic models.",
    subcommands = {InstallCommand.class, ListCommand.class, UseCommand.class, RemoveCommand.class})
public final class ModelsCommand {}
