package org.dikte.app.language;

import picocli.CommandLine.Command;

/** The group of commands for language packs. */
@Command(
    name = "language",
    description = "Start, check and build the pack of a new language.",
    footer = {"", "A PACK is the code of a bundled language, or the folder of your own pack."},
    subcommands = {
      NewCommand.class,
      CheckCommand.class,
      BuildCommand.class,
      CompareCommand.class,
      WordsCommand.class
    })
public final class LanguageCommand {}
