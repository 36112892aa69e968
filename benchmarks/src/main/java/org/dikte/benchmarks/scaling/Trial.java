package org.dikte.benchmarks.scaling;

import static org.dikte.benchmarks.scaling.Input.ARPA;
import static org.dikte.benchmarks.scaling.Input.CLIP;
import static org.dikte.benchmarks.scaling.Input.DICTATIONS;
import static org.dikte.benchmarks.scaling.Input.FEW_REPORTS;
import static org.dikte.benchmarks.scaling.Input.LEXICON;
import static org.dikte.benchmarks.scaling.Input.LINES;
import static org.dikte.benchmarks.scaling.Input.LONG_DICTATION;
import static org.dikte.benchmarks.scaling.Input.LONG_LINE;
import static org.dikte.benchmarks.scaling.Input.LONG_SPOKEN;
import static org.dikte.benchmarks.scaling.Input.PACK;
import static org.dikte.benchmarks.scaling.Input.PAIRS;
import static org.dikte.benchmarks.scaling.Input.RECORDING;
import static org.dikte.benchmarks.scaling.Input.REPORTS;
import static org.dikte.benchmarks.scaling.Input.SERVER;
import static org.dikte.benchmarks.scaling.Input.SITE_MODEL;
import static org.dikte.benchmarks.scaling.Input.SPOKEN;
import static org.dikte.benchmarks.scaling.Input.TEXT;
import static org.dikte.benchmarks.scaling.Input.WORDS;
import static org.dikte.benchmarks.scaling.Input.WORD_TAKES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * One command to time.
 *
 * @param line its arguments, in which {@code IN} is the input, {@code OUT} a new path, and a last
 *     {@code <} makes the input its standard input. One that starts with {@code api} is for {@link
 *     LibraryUse}.
 * @param input null for a command that has no input of any size
 */
record Trial(String name, @Nullable Input input, String line) {
  static final String NEURAL = "transcribe-neural";

  static final List<Trial> ALL =
      List.of(
          new Trial("help", null, "--help"),
          new Trial("completion", null, "completion"),
          new Trial("format-nothing", null, "format"),
          new Trial("transcribe", DICTATIONS, "transcribe --engine hmm --manifest IN"),
          new Trial("transcribe-long", RECORDING, "transcribe --engine hmm --format json IN"),
          new Trial(NEURAL, CLIP, "transcribe --engine neural IN"),
          new Trial("api-file", RECORDING, "api file IN"),
          new Trial("api-session", RECORDING, "api session IN"),
          new Trial("evaluate", DICTATIONS, "evaluate --engine hmm --manifest IN --html OUT"),
          new Trial("evaluate-long", LONG_DICTATION, "evaluate --engine hmm --manifest IN"),
          new Trial("learn", DICTATIONS, "learn --engine hmm --manifest IN --profile OUT"),
          new Trial("learn-long", LONG_DICTATION, "learn --engine hmm --manifest IN --profile OUT"),
          new Trial("train", REPORTS, "train --reports IN --out OUT"),
          new Trial("export-model", SITE_MODEL, "export-model --model IN --out OUT"),
          new Trial("import-model", ARPA, "import-model --first-pass IN --out OUT"),
          new Trial("models-list", null, "models list"),
          new Trial("format", SPOKEN, "format <"),
          new Trial("format-long", LONG_SPOKEN, "format <"),
          new Trial("check", LINES, "check <"),
          new Trial("check-long", LONG_LINE, "check <"),
          new Trial("flag", LINES, "flag <"),
          new Trial("flag-long", LONG_LINE, "flag <"),
          new Trial("flag-train", PAIRS, "flag train --pairs IN --out OUT"),
          new Trial("flag-evaluate", PAIRS, "flag evaluate --test IN"),
          new Trial("flag-compare", PAIRS, "flag compare --pairs IN --test IN"),
          new Trial("correct", LINES, "correct <"),
          new Trial("correct-long", LONG_LINE, "correct <"),
          new Trial("correct-pairs", FEW_REPORTS, "correct pairs --reports IN"),
          new Trial(
              "correct-train", FEW_REPORTS, "correct train --keep-model --reports IN --out OUT"),
          new Trial("correct-evaluate", PAIRS, "correct evaluate --test IN"),
          new Trial("correct-compare", PAIRS, "correct compare --pairs IN --test IN"),
          new Trial("language-new", null, "language new fi --out OUT"),
          new Trial("language-check", PACK, "language check IN"),
          new Trial("language-words", PACK, "language words IN"),
          new Trial("language-build", PACK, "language build IN --out OUT"),
          new Trial("language-compare", PACK, "language compare IN"),
          new Trial("lm-prepare", REPORTS, "lm prepare IN"),
          new Trial("lm-train", TEXT, "lm train IN --out OUT"),
          new Trial("lm-perplexity", TEXT, "lm perplexity ARPA IN"),
          new Trial("lm-interpolate", ARPA, "lm interpolate IN IN --held-out TEXT --out OUT"),
          new Trial("lm-prune", ARPA, "lm prune IN --threshold 1e-6 --out OUT"),
          new Trial("lm-convert", ARPA, "lm convert IN --out OUT"),
          new Trial("lm-select", TEXT, "lm select IN --like IN"),
          new Trial("lm-condition", SPOKEN, "lm condition IN --verbatim LITERAL"),
          new Trial("lm-semi-literal", DICTATIONS, "lm semi-literal --manifest IN"),
          new Trial("lexicon-pronounce", WORDS, "lexicon pronounce --words IN"),
          new Trial("lexicon-convert", LEXICON, "lexicon convert --lexicon IN"),
          new Trial("lexicon-train-g2p", LEXICON, "lexicon train-g2p --lexicon IN --out OUT"),
          new Trial("lexicon-evaluate-g2p", LEXICON, "lexicon evaluate-g2p --lexicon IN"),
          new Trial("lexicon-add", null, "lexicon add quadrigloban --profile OUT"),
          new Trial("acoustic-prompts", REPORTS, "acoustic prompts --reports IN"),
          new Trial("acoustic-check", DICTATIONS, "acoustic check --manifest IN"),
          new Trial("acoustic-align", DICTATIONS, "acoustic align --manifest IN --out OUT"),
          new Trial("acoustic-train", DICTATIONS, "acoustic train --manifest IN --out OUT"),
          new Trial("experiment", WORD_TAKES, "experiment isolated-words --manifest IN"),
          new Trial("user-add", SERVER, "user add newcomer --data IN"),
          new Trial("user-list", SERVER, "user list --data IN"),
          new Trial("user-link", SERVER, "user link user1 --data IN"),
          new Trial("user-token", SERVER, "user token user1 --data IN"),
          new Trial("user-reset", SERVER, "user reset user1 --data IN"),
          new Trial("user-remove", SERVER, "user remove user1 --data IN"),
          new Trial("audit", SERVER, "audit --data IN"),
          new Trial("backup", SERVER, "backup --data IN --out OUT"));

  /** Runs it as a process, with its results and messages beside {@code out}. */
  Usage run(Inputs inputs, Path out) throws IOException, InterruptedException {
    List<Object> arguments = new ArrayList<>();
    for (String word : line.replace(" <", "").split(" ", -1)) {
      arguments.add(
          switch (word) {
            case "IN" -> inputs.get(Objects.requireNonNull(input));
            case "OUT" -> out;
            case "ARPA", "TEXT" -> inputs.get(Input.valueOf(word));
            case "LITERAL" ->
                Workspace.checkout("corpora/src/main/resources/org/dikte/languages/en/literal.txt");
            default -> word;
          });
    }
    List<Object> command =
        line.startsWith("api ")
            ? Workspace.java(
                List.of(
                    "--add-modules=jdk.incubator.vector",
                    "@" + Workspace.checkout("config/jvm.options"),
                    "-Ddikte.models=" + System.getProperty("dikte.models")),
                LibraryUse.class,
                arguments.stream().skip(1).toArray())
            : Workspace.dikte(arguments.toArray());
    Path results = Path.of(out + ".txt");
    return line.endsWith("<")
        ? Usage.of(command, inputs.get(Objects.requireNonNull(input)), results)
        : Usage.of(command, results);
  }
}
