package org.dikte.learning.profile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;

/** Runs the tasks of learning on all workers, and reports their progress. */
record Jobs(Workers workers, Observer observer) {
  /** Work on one item, which may read files. */
  interface Work<J, R> {
    R on(J item) throws IOException;
  }

  /** Gives the results to the calling thread in order. The first failure ends the task. */
  <J, R> void forEach(String task, List<J> items, Work<J, R> work, BiConsumer<J, R> results)
      throws IOException {
    observer.begin(task, items.size());
    try {
      workers.inOrder(
          items,
          item -> {
            try {
              return work.on(item);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          },
          results.andThen((item, result) -> observer.step()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  <J, R> List<R> map(String task, List<J> items, Work<J, R> work) throws IOException {
    List<R> results = new ArrayList<>();
    forEach(task, items, work, (item, result) -> results.add(result));
    return results;
  }

  Transcript transcribe(Model model, Path audio) throws IOException {
    return model.transcribe(audio, Options.DEFAULT, workers, share -> {});
  }
}
