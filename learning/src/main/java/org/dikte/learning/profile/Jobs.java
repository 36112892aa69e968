package org.dikte.learning.profile;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Workers;

/** Runs the tasks of learning on all workers, or with a crew, and reports their progress. */
record Jobs(Workers workers, Optional<Crew> crew, Observer observer) {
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

  /** The same for work that a crew can do: one errand for each item. */
  <J, R> void send(
      String task,
      Desk desk,
      List<J> items,
      Function<J, Errand<R>> errand,
      BiConsumer<J, R> results)
      throws IOException {
    if (crew.isEmpty()) {
      forEach(task, items, item -> errand.apply(item).run(desk, workers), results);
      return;
    }
    observer.begin(task, items.size());
    Iterator<J> inOrder = items.iterator();
    crew.get()
        .run(
            desk,
            items.stream().map(errand).toList(),
            result -> {
              results.accept(inOrder.next(), result);
              observer.step();
            });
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
