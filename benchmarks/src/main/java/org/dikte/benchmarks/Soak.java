package org.dikte.benchmarks;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.dikte.app.Console;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.Radiologist;
import org.dikte.benchmarks.live.ServerProcess;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A department's day on one server. It fails as soon as any request does. */
@Command(
    name = "soak",
    description = "Memory, threads and open files of a server under long, mixed load.")
final class Soak implements Benchmark {
  private static final int LOOKS = 10;
  private static final int DICTATIONS_EACH = 12;

  @Mixin private final Stage stage = new Stage();

  @Option(names = "--minutes", paramLabel = "N", converter = Count.class, description = "How long.")
  private int minutes = 30;

  @Option(
      names = "--users",
      paramLabel = "N",
      converter = Count.class,
      description = "The load: how many report one exam after another, each with a profile.")
  private int users = 12;

  private final AtomicInteger signed = new AtomicInteger();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Cast cast = stage.cast();
    console.tell("making the speakers and their profiles, which are kept for the next time");
    List<Account> accounts = stage.prepare(cast.profiles(users));
    ExecutorService threads = Executors.newCachedThreadPool();
    CompletionService<Void> work = new ExecutorCompletionService<>(threads);
    // A broken connection holds its seat until it is resumed, and a vosk stream takes one too.
    try (ServerProcess server = stage.serve("--max-streams", 2 * users)) {
      for (int user = 0; user < users; user++) {
        Account account = accounts.get(user);
        keepBusy(
            new Radiologist(
                server.client(account), cast.samples(user, DICTATIONS_EACH, stage), user),
            account.name(),
            work);
      }
      watch(server, work, console).print(console);
    } finally {
      threads.shutdownNow();
    }
    console.print(
        "No request failed. The heap is what a full collection leaves, which each look forces.");
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The service hands it to the watch.
  private void keepBusy(Radiologist radiologist, String name, CompletionService<Void> work) {
    work.submit(
        () -> {
          for (int exam = 0; ; exam++) {
            radiologist.report(name + "-" + exam);
            signed.incrementAndGet();
          }
        });
  }

  private Table watch(ServerProcess server, CompletionService<Void> work, Console console)
      throws IOException, InterruptedException {
    Table table =
        new Table("minute", "reports signed", "cores", "resident", "heap", "threads", "open files");
    long apart = TimeUnit.MINUTES.toNanos(minutes) / LOOKS;
    long start = System.nanoTime();
    Duration used = server.cpuTime();
    for (int look = 1; look <= LOOKS; look++) {
      requireNoFailure(work, start + look * apart);
      Duration before = used;
      used = server.cpuTime();
      String[] row = {
        format("%.1f", (double) look * minutes / LOOKS),
        Integer.toString(signed.get()),
        format("%.2f", (double) used.minus(before).toNanos() / apart),
        format("%.0f MB", server.residentMegabytes()),
        format("%.0f MB", server.liveMegabytes()),
        Long.toString(server.threads()),
        Long.toString(server.openFiles())
      };
      console.tell(String.join("  ", row));
      table.add(row);
    }
    return table;
  }

  private static void requireNoFailure(CompletionService<Void> work, long untilNanos)
      throws IOException, InterruptedException {
    Future<Void> ended = work.poll(untilNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
    try {
      if (ended != null) {
        ended.get();
      }
    } catch (ExecutionException e) {
      throw new IOException("a user's work failed: " + e.getCause(), e);
    }
  }
}
