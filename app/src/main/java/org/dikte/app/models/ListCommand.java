package org.dikte.app.models;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.app.Subcommand;
import org.dikte.corpora.presentation.Grid;
import org.dikte.neural.InstalledModel;
import org.dikte.neural.InstalledModels;
import picocli.CommandLine.Command;

/** {@code dikte models list}. */
@Command(name = "list", description = "List the installed neural models.")
final class ListCommand extends Subcommand {
  private static final int WORD_COLUMNS = 4;

  @Override
  protected int run(Console console) throws IOException {
    InstalledModels models = InstalledModels.inHome();
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("name", "language", "default", "weights", "MB"));
    for (InstalledModel model : models.all()) {
      boolean usual = models.defaultFor(model.language()).equals(Optional.of(model));
      String megabytes = Long.toString(Math.round(model.bytes() / 1e6));
      rows.add(
          List.of(
              model.name(), model.language(), usual ? "yes" : "no", model.precision(), megabytes));
    }
    if (rows.size() == 1) {
      console.tell(
          "no neural model is installed; \"dikte models install\" takes the recommended one");
    } else {
      console.out().print(new Grid("In " + models.root(), WORD_COLUMNS, rows).text());
    }
    return DONE;
  }
}
