package org.dikte.benchmarks.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.app.Console;
import org.dikte.app.Dikte;
import org.dikte.benchmarks.Benchmark;
import org.dikte.benchmarks.Count;
import org.dikte.benchmarks.Rounds;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.benchmarks.ZipfText;
import org.dikte.corpora.io.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Trains a trigram on generated text with {@code dikte lm train} and with KenLM's {@code lmplz},
 * each as a process with 2 GB, text in and ARPA out. Prints the times, and the perplexity of both
 * models on held-out text.
 */
@Command(name = "lm-training", description = "Trigram training, against KenLM.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class LmTraining implements Benchmark {
  private static final int HELD_OUT_WORDS = 200_000;

  @Option(names = "--lmplz", defaultValue = "lmplz", description = "KenLM's trainer.")
  private String lmplz;

  @Option(names = "--query", defaultValue = "query", description = "KenLM's scorer.")
  private String query;

  @Option(names = "--words", defaultValue = "25000000", description = "Words to generate.")
  private int words;

  @Option(
      names = "--runs",
      defaultValue = "3",
      converter = Count.class,
      description = "Runs of each; the median counts.")
  private int runs;

  @Option(names = "--work", required = true, description = "A folder with 3 GB of room.")
  private Path folder;

  @Override
  public void run(Console console) throws IOException, InterruptedException {
    Files.createDirectories(folder);
    Path text = ZipfText.write(folder.resolve("train.txt"), words, 1);
    Path heldOut = ZipfText.write(folder.resolve("held-out.txt"), HELD_OUT_WORDS, 2);
    Path ours = folder.resolve("dikte.arpa");
    Path theirs = folder.resolve("kenlm.arpa");
    List<?> peer =
        List.of(lmplz, "-o", 3, "-S", "2G", "-T", folder, "--text", text, "--arpa", theirs);
    List<Rounds.Turn> turns =
        List.of(
            new Rounds.Turn(dikte("lm", "train", text, "--out", ours), folder.resolve("dikte.out")),
            new Rounds.Turn(peer, folder.resolve("kenlm.out")));
    Usage.table("trainer", List.of("dikte lm train", "lmplz"), Rounds.medians(turns, runs))
        .print(console);
    String byDikte = find("perplexity", dikte("lm", "perplexity", ours, heldOut), heldOut);
    console.print("our model, scored by us\t" + byDikte);
    console.print("our model, scored by KenLM\t" + kenlmPerplexity(ours, heldOut));
    console.print("KenLM's model, scored by KenLM\t" + kenlmPerplexity(theirs, heldOut));
  }

  private String kenlmPerplexity(Path model, Path text) throws IOException, InterruptedException {
    return find("Perplexity excluding OOVs:", List.of(query, "-v", "summary", model), text);
  }

  private static List<Object> dikte(Object... arguments) {
    return Workspace.java(List.of("-Xmx2g"), Dikte.class, arguments);
  }

  /** The rest of the line after a label in a command's results. */
  private String find(String label, List<?> command, Path input)
      throws IOException, InterruptedException {
    Path output = folder.resolve("perplexity.txt");
    Usage.of(command, input, output);
    Matcher found =
        Pattern.compile(Pattern.quote(label) + "\\s+(.*)").matcher(Files.readString(output));
    if (!found.find()) {
      throw new InputException(output, "expected \"" + label + "\" in this output");
    }
    return found.group(1);
  }
}
