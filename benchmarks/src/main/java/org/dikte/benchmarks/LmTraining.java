package org.dikte.benchmarks;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.app.Console;
import org.dikte.app.Dikte;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Trains a trigram on generated text with {@code dikte lm train} and with KenLM's {@code lmplz},
 * each as a process with 2 GB, text in and ARPA out. Prints the times, and the perplexity of both
 * models on held-out text.
 */
@Command(name = "lm-training", description = "Trigram training, against KenLM.")
@SuppressWarnings("NullAway.Init")
final class LmTraining implements Benchmark {
  private static final int VOCABULARY_SIZE = 100_000;
  private static final int HELD_OUT_WORDS = 200_000;

  @Option(names = "--lmplz", defaultValue = "lmplz", description = "KenLM's trainer.")
  private String lmplz;

  @Option(names = "--query", defaultValue = "query", description = "KenLM's scorer.")
  private String query;

  @Option(names = "--words", defaultValue = "25000000", description = "Words to generate.")
  private int words;

  @Option(names = "--runs", defaultValue = "3", description = "Runs of each; the median counts.")
  private int runs;

  @Option(names = "--work", required = true, description = "A folder with 3 GB of room.")
  private Path folder;

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Files.createDirectories(folder);
    Path text = generate(folder.resolve("train.txt"), words, 1);
    Path heldOut = generate(folder.resolve("held-out.txt"), HELD_OUT_WORDS, 2);
    Path ours = folder.resolve("dikte.arpa");
    Path theirs = folder.resolve("kenlm.arpa");
    List<Double> ourSeconds = new ArrayList<>();
    List<Double> theirSeconds = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      Files.deleteIfExists(ours);
      Files.deleteIfExists(theirs);
      ourSeconds.add(seconds(dikte("train", text, "--out", ours)));
      theirSeconds.add(
          seconds(
              command(lmplz, "-o", 3, "-S", "2G", "-T", folder, "--text", text, "--arpa", theirs)));
    }
    console.print(String.format(Locale.ROOT, "dikte lm train\t%.1f s", median(ourSeconds)));
    console.print(String.format(Locale.ROOT, "lmplz\t%.1f s", median(theirSeconds)));
    String byDikte = find("perplexity", dikte("perplexity", ours, heldOut));
    console.print("our model, scored by us\t" + byDikte);
    console.print("our model, scored by KenLM\t" + kenlmPerplexity(ours, heldOut));
    console.print("KenLM's model, scored by KenLM\t" + kenlmPerplexity(theirs, heldOut));
  }

  /** Words follow Zipf's law, and most are drawn among the successors of the last one or two. */
  private static Path generate(Path file, int wordCount, long seed) throws IOException {
    var random = new SplittableRandom(seed);
    try (BufferedWriter out = Files.newBufferedWriter(file)) {
      long history = 0;
      for (int i = 1; i <= wordCount; i++) {
        int kind = random.nextInt(3);
        long context = kind == 0 ? history % VOCABULARY_SIZE : history;
        int word =
            kind == 2
                ? zipf(random, VOCABULARY_SIZE)
                : zipf(new SplittableRandom(context * 64 + zipf(random, 64)), VOCABULARY_SIZE);
        boolean ends = i == wordCount || random.nextInt(15) == 0;
        out.write(Integer.toString(word * 1009, Character.MAX_RADIX));
        out.write(ends ? '\n' : ' ');
        history = ends ? 0 : history % VOCABULARY_SIZE * VOCABULARY_SIZE + word;
      }
    }
    return file;
  }

  /** A rank from 1 to below the size. The tail is steeper, so that some words occur only once. */
  private static int zipf(SplittableRandom random, int size) {
    return (int) Math.pow(size, 1 - Math.pow(random.nextDouble(), 0.7));
  }

  private String kenlmPerplexity(Path model, Path text) throws IOException, InterruptedException {
    ProcessBuilder scorer = command(query, "-v", "summary", model).redirectInput(text.toFile());
    return find("Perplexity excluding OOVs:", scorer);
  }

  private static ProcessBuilder dikte(Object... arguments) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder process = command(java, "-Xmx2g", "-cp", classPath, Dikte.class.getName(), "lm");
    process.command().addAll(command(arguments).command());
    return process;
  }

  private static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(List.of(words).stream().map(String::valueOf).toArray(String[]::new));
  }

  /** The rest of the line after a label in a process's output. */
  private String find(String label, ProcessBuilder process)
      throws IOException, InterruptedException {
    String output = output(process);
    Matcher found = Pattern.compile(Pattern.quote(label) + "\\s+(.*)").matcher(output);
    if (!found.find()) {
      throw new InputException("expected \"" + label + "\" in:\n" + output);
    }
    return found.group(1);
  }

  private double seconds(ProcessBuilder process) throws IOException, InterruptedException {
    long start = System.nanoTime();
    output(process);
    return (System.nanoTime() - start) / 1e9;
  }

  private String output(ProcessBuilder process) throws IOException, InterruptedException {
    Path log = folder.resolve("log.txt");
    if (process.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor() != 0) {
      throw new InputException(process.command() + " failed:\n" + Files.readString(log));
    }
    return Files.readString(log);
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
