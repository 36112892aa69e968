package org.dikte.benchmarks;

import static org.dikte.benchmarks.Table.format;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.dikte.app.Console;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.Errands;
import org.dikte.benchmarks.live.Errands.Errand;
import org.dikte.benchmarks.live.Errands.Input;
import org.dikte.benchmarks.live.Sample;
import org.dikte.benchmarks.live.ServerProcess;
import org.dikte.benchmarks.live.Stock;
import org.dikte.corpora.manifest.Recording;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Times each kind of route and both sockets, on a usual input and on one ten times as large. */
@Command(
    name = "requests",
    description = "How the server's answers slow as their input grows tenfold.")
final class Requests implements Benchmark {
  private static final int LARGE = 10;

  /** A request is repeated for this long, and its median counts. */
  private static final long EACH_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

  private static final int MOST_REPEATS = 41;

  @Mixin private final Stage stage = new Stage();

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    List<Account> accounts = stage.prepare(Collections.nCopies(3, Optional.empty()));
    Map<Errand, Double> usual;
    Map<Errand, Double> large;
    try (ServerProcess server = stage.serve()) {
      console.tell("warming the server up");
      time(server, accounts.get(0), 1, 1);
      console.tell("timing the usual inputs");
      usual = time(server, accounts.get(1), 1, 0);
      console.tell("timing the large inputs");
      large = time(server, accounts.get(2), LARGE, LARGE - 1);
    }
    Table table = new Table("request", "usual input", "time", "at ten times", "ratio");
    Iterator<Double> slower = large.values().iterator();
    usual.forEach(
        (errand, millis) -> {
          double more = slower.next();
          String input =
              errand.input().times(1) + " " + errand.input().name().toLowerCase(Locale.ROOT);
          table.add(
              errand.name(),
              input,
              format("%.1f ms", millis),
              format("%.1f ms", more),
              format("%.1f", more / millis));
        });
    table.print(console);
    console.print(
        "Medians, as one client sees them. Audio is sent as fast as its protocol allows.");
  }

  /** Reports are each user's own, but the orders of earlier rounds are still there. */
  private Map<Errand, Double> time(ServerProcess server, Account account, int scale, int moreOrders)
      throws IOException, InterruptedException {
    List<String> texts = stage.recordings().stream().map(Recording::text).toList();
    List<String> stored =
        IntStream.range(0, Input.REPORTS.times(scale))
            .mapToObj(i -> texts.get(i % texts.size()))
            .toList();
    Stock.add(stage.data(), account, stored, Input.ORDERS.times(moreOrders));
    int seconds = Input.SECONDS.times(scale);
    byte[] speech = Arrays.copyOf(stage.cast().dictation(0, seconds), Pcm.silence(seconds).length);
    Sample sample =
        stage.sample(String.join("\n", stored).substring(0, Input.CHARACTERS.times(scale)), speech);
    Map<Errand, Double> millis = new LinkedHashMap<>();
    for (Errand errand : Errands.of(server.client(account), sample, scale)) {
      millis.put(errand, median(errand));
    }
    return millis;
  }

  private static double median(Errand errand) throws IOException, InterruptedException {
    DescriptiveStatistics millis = new DescriptiveStatistics();
    long end = System.nanoTime() + EACH_NANOS;
    do {
      Errands.Request request = errand.preparation().prepare();
      long start = System.nanoTime();
      request.send();
      millis.addValue((System.nanoTime() - start) / 1e6);
    } while (millis.getN() < MOST_REPEATS && System.nanoTime() - end < 0);
    return millis.getPercentile(50);
  }
}
