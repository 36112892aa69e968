package org.dikte.app.language;

import java.io.IOException;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.presentation.Wording;
import org.dikte.learning.language.PackCheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code dikte language check}: what a pack lacks. */
@Command(
    name = "check",
    description = "List what a pack lacks, and where its files disagree. A fault gives status 1.")
final class CheckCommand extends Subcommand {
  @Parameters(paramLabel = "PACK", arity = "0..1", description = "Default: the current folder.")
  private String pack = ".";

  @Override
  protected int run(Console console) throws IOException {
    PackCheck.Findings found = PackCheck.of(LanguagePack.find(pack));
    found.faults().forEach(fault -> console.print("fault: " + fault));
    found.advice().forEach(note -> console.print("note: " + note));
    console.print(
        Wording.counted(found.faults().size(), "fault")
            + ", "
            + Wording.counted(found.advice().size(), "note"));
    return found.faults().isEmpty() ? DONE : INPUT_FAILED;
  }
}
