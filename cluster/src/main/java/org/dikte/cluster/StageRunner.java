package org.dikte.cluster;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** Runs a stage as one Spark job, and gives its results in order while the job goes on. */
final class StageRunner {
  /** A task has one item, so that the load is even, until the driver would have too many. */
  private static final int MAX_TASKS = 20_000;

  /**
   * What a task sends back. A failure is a value, since Spark logs what a task throws, and a
   * message may quote a report.
   */
  private static final class Reply<R> implements Serializable {
    final List<Parcel<R>> results = new ArrayList<>();
    @Nullable String failure;
  }

  /** The form in which Spark's scheduler takes a task. */
  private record First<T>()
      implements scala.Function1<scala.collection.Iterator<T>, T>, Serializable {
    @Override
    public T apply(scala.collection.Iterator<T> partition) {
      return partition.next();
    }
  }

  private StageRunner() {}

  static <J, R> void run(
      JavaSparkContext spark, Stage<J, R> stage, List<J> items, IOConsumer<R> results)
      throws IOException {
    Parcel<Stage<J, R>> sent = new Parcel<>(stage);
    List<Parcel<J>> parcels = new ArrayList<>();
    for (J item : items) {
      parcels.add(new Parcel<>(item));
    }
    JavaRDD<Reply<R>> tasks =
        spark
            .parallelize(parcels, Math.min(parcels.size(), MAX_TASKS))
            .glom()
            .map(share -> work(sent, share));
    for (CompletableFuture<Reply<R>> next : submit(spark, tasks)) {
      Reply<R> reply = await(next);
      if (reply.failure != null) {
        throw new InputException(reply.failure);
      }
      for (Parcel<R> result : reply.results) {
        results.accept(result.open());
      }
    }
  }

  /** The one value of each partition. Spark's Java API gives none until all are there. */
  private static <T> List<CompletableFuture<T>> submit(JavaSparkContext spark, JavaRDD<T> tasks) {
    int count = tasks.getNumPartitions();
    List<CompletableFuture<T>> values =
        Stream.generate(CompletableFuture<T>::new).limit(count).toList();
    List<Object> all = IntStream.range(0, count).<Object>mapToObj(index -> index).toList();
    spark
        .sc()
        .submitJob(
            tasks.rdd(),
            new First<T>(),
            CollectionConverters.asScala(all).toSeq(),
            (index, value) -> {
              values.get((Integer) index).complete(value);
              return BoxedUnit.UNIT;
            },
            () -> BoxedUnit.UNIT)
        .onComplete(
            end -> {
              if (end.isFailure()) {
                values.forEach(value -> value.completeExceptionally(end.failed().get()));
              }
              return BoxedUnit.UNIT;
            },
            ExecutionContext.fromExecutor(Runnable::run));
    return values;
  }

  private static <T> T await(CompletableFuture<T> value) throws IOException {
    try {
      return value.join();
    } catch (CompletionException e) {
      throw new IOException("Spark gave up; run the job again to go on. " + e.getMessage(), e);
    }
  }

  /** Runs on an executor. */
  private static <J, R> Reply<R> work(Parcel<Stage<J, R>> stage, List<Parcel<J>> items) {
    Reply<R> reply = new Reply<>();
    @SuppressWarnings("deprecation") // What replaces it is not in Spark 4.0.
    int threads = TaskContext.get().cpus();
    try (Workers workers = new Workers(threads)) {
      IOFunction<J, R> work = stage.open().prepare(threads, workers);
      IOFunction<Parcel<J>, Parcel<R>> wrapped = item -> new Parcel<>(work.apply(item.open()));
      workers.inOrder(items, wrapped.asFunction(), (item, result) -> reply.results.add(result));
    } catch (IOException e) {
      reply.failure = InputException.describe(e);
    } catch (UncheckedIOException e) {
      reply.failure = InputException.describe(Objects.requireNonNull(e.getCause()));
    } catch (CancellationException killedBySpark) {
      throw killedBySpark;
    } catch (RuntimeException e) {
      reply.failure = ExceptionUtils.getStackTrace(e);
    }
    return reply;
  }
}
