package org.dikte.app;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code dikte completion}: the script that completes commands and options in a shell. */
@Command(name = "completion", description = "Print a completion script for bash and zsh.")
final class CompletionCommand extends Subcommand {
  @Override
  boolean mayRecognise() {
    return false;
  }

  @Override
  protected int run(Console console) {
    console.out().print(AutoComplete.bash("dikte", Commands.addAll(new CommandLine(new Dikte()))));
    return DONE;
  }
}
