package org.dikte.benchmarks;

import static org.dikte.benchmarks.Table.format;

import java.io.ByteArrayOutputStream;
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
import org.dikte.benchmarks.live.Delays;
import org.dikte.benchmarks.live.Dictator;
import org.dikte.benchmarks.live.ServerProcess;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.recognizer.Workers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Many users dictate to one server at once, each with a profile and at the pace of speech. */
@Command(name = "live", description = "Delays, CPU and memory of many live streams.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Live implements Benchmark {
  /** The streams start one after another over this time. */
  private static final int STAGGER_SECONDS = 15;

  /** Nothing counts before this, so that all are speaking and the JVM has compiled its code. */
  private static final int WARM_UP_SECONDS = 25;

  private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(Dictator.FRAME_MILLIS);

  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Dictations with their text, five or more for each speaker.")
  private Path manifest;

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

  @Option(names = "--engine", paramLabel = "NAME", description = "As for \"dikte serve\".")
  private @Nullable String engine;

  @Mixin private final Workspace workspace = new Workspace();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Cast cast = new Cast(Manifest.read(TextFile.of(manifest)), workspace.file("cast"));
    List<Optional<Path>> profiles = new ArrayList<>();
    List<byte[]> speech = new ArrayList<>();
    console.tell("making the speakers and their profiles, which are kept for the next time");
    try (Workers workers = Workers.onAllCores()) {
      for (int speaker = 0; speaker < Collections.max(counts); speaker++) {
        profiles.add(Optional.of(cast.profile(speaker, workers)));
        speech.add(withPauses(cast.dictation(speaker, WARM_UP_SECONDS + seconds)));
      }
    }
    workspace.warmLauncher();
    Table table =
        new Table(
            "streams",
            "word shown",
            "final text",
            "settled",
            "skipped",
            "segment",
            "CPU",
            "peak memory");
    for (int count : counts) {
      console.tell("dictating on " + count + " streams");
      Path data = workspace.file("live-data");
      List<Account> accounts = Account.prepare(data, profiles.subList(0, count));
      List<Object> serve =
          Workspace.dikte("serve", "--data", data, "--port", 0, "--max-streams", count);
      serve.addAll(engine == null ? List.of() : List.of("--engine", engine));
      try (ServerProcess server = new ServerProcess(serve, workspace.file("live.log"))) {
        table.add(measure(server, accounts, speech));
      }
    }
    table.print(console);
    console.print("Delays and segment lengths are the median / the 95th percentile (of how many).");
    console.print("CPU is the server's, for each second of a stream. The clients share its cores.");
  }

  private String[] measure(ServerProcess server, List<Account> accounts, List<byte[]> speech)
      throws IOException, InterruptedException {
    List<Dictator> pages = new ArrayList<>();
    for (Account account : accounts) {
      pages.add(
          Dictator.open(server, account, server.newReport(account), speech.get(pages.size()), 0));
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
        format("%.0f MB", server.peakMegabytes())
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

  /** The speech with its extra pauses, cut a little after the measure ends. */
  private byte[] withPauses(byte[] speech) {
    int second = Pcm.silence(1).length;
    int step = (int) Math.min(speech.length, (long) pauseEvery * second);
    ByteArrayOutputStream paused = new ByteArrayOutputStream();
    for (int at = 0; at < speech.length; at += step) {
      paused.write(speech, at, Math.min(step, speech.length - at));
      paused.writeBytes(Pcm.silence(1));
    }
    return Arrays.copyOf(paused.toByteArray(), (WARM_UP_SECONDS + seconds + 1) * second);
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
