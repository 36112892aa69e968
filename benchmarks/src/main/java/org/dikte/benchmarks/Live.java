package org.dikte.benchmarks;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.dikte.app.Console;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.Client;
import org.dikte.benchmarks.live.Delays;
import org.dikte.benchmarks.live.Dictator;
import org.dikte.benchmarks.live.Pupil;
import org.dikte.benchmarks.live.ServerProcess;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Many users dictate to one server at once, each with a profile and at the pace of speech. */
@Command(name = "live", description = "Delays, CPU and memory of many live streams.")
final class Live implements Benchmark {
  /** The streams start one after another over this time. */
  private static final int STAGGER_SECONDS = 15;

  /** Nothing counts before this, so that all are speaking and the JVM has compiled its code. */
  private static final int WARM_UP_SECONDS = 25;

  private static final int READINGS = 16;

  private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(Dictator.FRAME_MILLIS);

  @Mixin private final Stage stage = new Stage();

  @Option(
      names = "--streams",
      split = ",",
      paramLabel = "N",
      converter = Count.class,
      description = "A new server is started for each number.")
  private List<Integer> counts = List.of(30, 60);

  @Option(
      names = "--seconds",
      paramLabel = "N",
      converter = Count.class,
      description = "To measure.")
  private int seconds = 60;

  @Option(
      names = "--pause-every",
      paramLabel = "SECONDS",
      converter = Count.class,
      description = "Puts in pauses, so that segments are this long at most.")
  private int pauseEvery = Integer.MAX_VALUE;

  @Option(
      names = "--learning",
      description = "Keeps the server learning from enrolments meanwhile.")
  private boolean learning;

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Cast cast = stage.cast();
    console.tell("making the speakers and their profiles, which are kept for the next time");
    List<Optional<Path>> profiles = cast.profiles(Collections.max(counts));
    List<byte[]> speech = new ArrayList<>();
    int length = Pcm.silence(WARM_UP_SECONDS + seconds + 1).length;
    for (int speaker = 0; speaker < profiles.size(); speaker++) {
      speech.add(
          Arrays.copyOf(
              Cast.withPauses(cast.dictation(speaker, WARM_UP_SECONDS + seconds), pauseEvery),
              length));
    }
    Table table =
        new Table(
            "streams",
            "word shown",
            "final text",
            "settled",
            "skipped",
            "segment",
            "CPU",
            "peak memory",
            "learning");
    for (int count : counts) {
      console.tell("dictating on " + count + " streams");
      List<Optional<Path>> users = new ArrayList<>(profiles.subList(0, count));
      users.add(Optional.empty());
      List<Account> accounts = stage.prepare(users);
      try (ServerProcess server = stage.serve("--max-streams", count)) {
        Pupil pupil =
            new Pupil(server.client(accounts.get(count)), Job.spread(stage.recordings(), READINGS));
        table.add(measure(server, accounts.subList(0, count), speech, pupil));
      }
    }
    table.print(console);
    console.print("Delays and segment lengths are the median / the 95th percentile (of how many).");
    console.print("CPU is the server's, for each second of a stream. The clients share its cores.");
  }

  private String[] measure(
      ServerProcess server, List<Account> accounts, List<byte[]> speech, Pupil pupil)
      throws IOException, InterruptedException {
    List<Dictator> pages = new ArrayList<>();
    for (Account account : accounts) {
      Client client = server.client(account);
      pages.add(Dictator.open(client, client.newReport(), speech.get(pages.size()), 0));
    }
    long begin = System.nanoTime();
    long from = begin + TimeUnit.SECONDS.toNanos(WARM_UP_SECONDS);
    long to = from + TimeUnit.SECONDS.toNanos(seconds);
    long apart = TimeUnit.SECONDS.toNanos(STAGGER_SECONDS) / pages.size();
    List<Long> starts = new ArrayList<>();
    ScheduledExecutorService microphones = Executors.newSingleThreadScheduledExecutor();
    try {
      for (Dictator page : pages) {
        // Real microphones do not fill their frames in step.
        starts.add(begin + starts.size() * (apart + FRAME_NANOS / pages.size()));
        speak(page, starts.get(starts.size() - 1), microphones);
      }
      TimeUnit.NANOSECONDS.sleep(from - System.nanoTime());
      Duration before = server.cpuTime();
      if (learning) {
        pupil.studyUntil(to);
      }
      TimeUnit.NANOSECONDS.sleep(to - System.nanoTime());
      Duration cpu = server.cpuTime().minus(before);
      Delays delays = new Delays(from, to);
      for (int i = 0; i < pages.size(); i++) {
        pages.get(i).awaitDone();
        delays.add(pages.get(i).answers(), starts.get(i));
      }
      return new String[] {
        Integer.toString(pages.size()),
        spread(delays.words, 1, "ms"),
        spread(delays.finals, 1, "ms"),
        spread(delays.settled, 1, "ms"),
        Integer.toString(delays.skipped()),
        spread(delays.lengths, 1000, "s"),
        format("%.1f ms", cpu.toNanos() / 1e6 / seconds / pages.size()),
        format("%.0f MB", server.peakMegabytes()),
        learning ? format("%.0f%% of the time", pupil.shareLearning()) : "no"
      };
    } finally {
      microphones.shutdownNow();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failed send shows when the take is not done.
  private static void speak(Dictator page, long startNanos, ScheduledExecutorService microphones) {
    microphones.scheduleAtFixedRate(
        () -> {
          if (page.hasMore()) {
            page.sendFrame();
          }
        },
        startNanos + FRAME_NANOS - System.nanoTime(),
        FRAME_NANOS,
        TimeUnit.NANOSECONDS);
  }

  private static String spread(DescriptiveStatistics values, double scale, String unit) {
    if (values.getN() == 0) {
      return "none";
    }
    return format("%.0f / ", values.getPercentile(50) / scale)
        + format("%.0f ", values.getPercentile(95) / scale)
        + unit
        + " ("
        + values.getN()
        + ")";
  }
}
