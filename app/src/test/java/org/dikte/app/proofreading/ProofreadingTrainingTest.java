package org.dikte.app.proofreading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Run;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofreadingTrainingTest {
  private static final List<String> PLACES = List.of("lung", "liver", "spleen", "kidney", "femur");

  @TempDir private Path folder;
  private Path pairs;
  private Path reports;

  /** At this site, "unremarkable" is always rewritten, and "my old" always means "mild". */
  @BeforeEach
  void writeSite() throws IOException {
    List<String> lines = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      String start = "The " + PLACES.get(i % PLACES.size()) + " is ";
      String end = " cardiomegaly on study " + i + ", with a tortuous aorta and osteophytes.";
      texts.add(start + "normal. There is mild" + end);
      String heard = start + "unremarkable. There is my old" + end;
      lines.add("{\"asr\":\"" + heard + "\",\"reference\":\"" + texts.get(i) + "\"}");
    }
    pairs = Files.write(folder.resolve("pairs.jsonl"), lines);
    reports = Files.writeString(folder.resolve("reports.txt"), String.join("\n---\n", texts));
  }

  @Test
  void flagsLearnWhatASiteEdits() {
    Path out = folder.resolve("flags");
    assertThat(Run.dikte("flag", "train", "--pairs", pairs, "--out", out).out())
        .contains("words: trained", "heard-words: too few edits");
    String line = "The pancreas is unremarkable.";
    assertThat(Run.withInput(line, "flag").out()).isEmpty();
    assertThat(Run.withInput(line, "flag", "--trained", out).out()).contains("\"unremarkable\"");
    Path svg = folder.resolve("curve.svg");
    assertThat(Run.dikte("flag", "evaluate", "--trained", out, "--test", pairs, "--svg", svg).out())
        .containsPattern("words +120 of \\d+ +1\\.000");
    assertThat(svg).content().contains("<polyline");
  }

  @Test
  void comparesFeatureSets() {
    assertThat(Run.dikte("flag", "compare", "--pairs", pairs, "--test", pairs).out())
        .contains("brown-classes", "skip-gram", "the paper's")
        .containsPattern("default +120 of \\d+ +1\\.000");
  }

  @Test
  void smallEditsFindStrayWordsThatTrainingNeverMet() throws IOException {
    Path test = withStrayWords("test.jsonl", List.of("it", "so"));
    Path train = withStrayWords("train.jsonl", List.of("to", "at", "by", "on", "as"));
    assertThat(Run.dikte("flag", "compare", "--pairs", train, "--test", test).out())
        .containsPattern("small-edits +\\d+ of \\d+ +(0\\.9|1\\.0)");
  }

  private Path withStrayWords(String name, List<String> strays) throws IOException {
    String signed = "there is no evidence of pleural effusion or pneumothorax";
    List<String> lines = new ArrayList<>();
    for (String stray : strays) {
      for (int at = signed.indexOf(' '); at > 0; at = signed.indexOf(' ', at + 1)) {
        String heard = signed.substring(0, at) + " " + stray + signed.substring(at);
        lines.add("{\"asr\":\"" + heard + "\",\"reference\":\"" + signed + "\"}");
      }
    }
    return Files.write(folder.resolve(name), lines);
  }

  @Test
  void aCorrectorIsTrainedAndAFailedTrainingLeavesItWhole() throws IOException {
    Path out = folder.resolve("correction");
    Run trained =
        Run.dikte(
            "correct",
            "train",
            "--reports",
            reports,
            "--keep-model",
            "--pairs",
            pairs,
            "--out",
            out);
    assertThat(trained.out()).contains("40 real pairs and 80 made pairs");
    Path one =
        Files.writeString(folder.resolve("one.jsonl"), "{\"asr\":\"a\",\"reference\":\"a\"}");
    assertThat(Run.dikte("correct", "train", "--pairs", one, "--out", out).err())
        .contains("give more reports");
    assertThat(Run.withInput("There is my old cardiomegaly.", "correct", "--trained", out).out())
        .isEqualTo("There is mild cardiomegaly.\n");
    assertThat(Run.withInput("", "flag", "--trained", out).err()).contains("not a Dikte flags");
  }

  @Test
  void comparesStrategies() {
    Run run =
        Run.dikte("correct", "compare", "--reports", reports, "--keep-model", "--test", pairs);
    assertThat(run.out())
        .contains("uncorrected", "cm-p-star", "random-edits")
        .containsPattern("med-mask-filling +\\d");
  }

  @Test
  void exportsPairsWithMasks() {
    Run run = Run.dikte("correct", "pairs", "--reports", reports, "--strategy", "med-mask-filling");
    assertThat(run.out().lines())
        .hasSize(40)
        .allMatch(line -> line.matches(".*<mask> on study.*\"reference\":.*cardiomegaly.*"));
  }

  @Test
  void namesTheLineOfAPairWithoutItsReference() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.jsonl"), "\n{\"asr\":\"clear\"}\n");
    Run run = Run.dikte("correct", "evaluate", "--test", broken);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(broken + ":2: there is no \"reference\"");
  }
}
