package org.dikte.learning.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dikte.acoustic.training.Draft;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.WholeFile;
import org.dikte.learning.profile.Observer;

/**
 * A run between two passes: all that the rest of it depends on.
 *
 * @param log a line for each pass so far
 * @param misfits the ids of the recordings that did not fit their text
 */
record Checkpoint(Draft model, List<String> log, Set<String> misfits) {
  private static final String KIND = "dikte-training";
  private static final int VERSION = 1;
  private static final String FILE = "checkpoint.bin";

  int passesDone() {
    return log.size();
  }

  Checkpoint after(Draft next, String line, Collection<String> moreMisfits) {
    List<String> longer = new ArrayList<>(log);
    longer.add(line);
    Set<String> all = new HashSet<>(misfits);
    all.addAll(moreMisfits);
    return new Checkpoint(next, longer, all);
  }

  /** Nothing if there is none. One that is not as it was written is passed over, with a message. */
  static Optional<Checkpoint> read(Path folder, Observer observer) throws IOException {
    if (!Files.exists(folder.resolve(FILE))) {
      return Optional.empty();
    }
    // Through a copy, since Windows cannot replace a file that has been mapped.
    Path copy = Files.createTempFile(folder, "resumed", ".bin");
    Files.copy(folder.resolve(FILE), copy, StandardCopyOption.REPLACE_EXISTING);
    try {
      BinaryReader in = new BinaryReader(copy, KIND, VERSION);
      in.require(in.isVerified());
      return Optional.of(
          new Checkpoint(Draft.read(in), in.readStrings(), new HashSet<>(in.readStrings())));
    } catch (InputException damaged) {
      observer.tell("the checkpoint cannot be read, so training starts again");
      return Optional.empty();
    }
  }

  void write(Path folder) throws IOException {
    WholeFile.replace(
        folder.resolve(FILE),
        draft -> {
          try (BinaryWriter out = new BinaryWriter(draft, KIND, VERSION)) {
            model.write(out);
            out.writeStrings(log);
            out.writeStrings(List.copyOf(misfits));
          }
        });
  }
}
