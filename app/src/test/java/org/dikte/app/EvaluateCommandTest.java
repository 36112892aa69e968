package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  /** Against what the clips say: "left" is deleted, "the" inserted, and "a" heard as "no". */
  private static final String MISTAKEN =
      """
      s_1\tsentence.flac\tann\tthe left heart is normal in size period
      s_2\tunpunctuated.flac\t<bob>\tlungs are clear there is a pleural effusion
      """;

  @TempDir Path folder;

  @BeforeEach
  void copyClips() throws IOException {
    Clip.SENTENCE.copyTo(folder);
    Clip.UNPUNCTUATED.copyTo(folder);
  }

  @Test
  void countsErrorsByKindSpeakerAndMeaning() throws IOException {
    JsonNode json = Run.dikte("evaluate", "--json", "--manifest", manifest(MISTAKEN)).json();

    assertThat(counts(json)).containsExactly(14, 1, 1, 1);
    assertThat(json.get("wer").asDouble()).isEqualTo(18.75);
    assertThat(counts(json.at("/speakers/ann"))).containsExactly(7, 0, 1, 0);
    assertThat(counts(json.at("/categories/sides"))).containsExactly(0, 0, 1, 0);
    assertThat(counts(json.at("/categories/negations"))).containsExactly(0, 0, 0, 1);
  }

  @Test
  void printsFiguresAndWritesAPage() throws IOException {
    Path page = folder.resolve("new/errors.html");

    Run run = Run.dikte("evaluate", "--manifest", manifest(MISTAKEN), "--html", page);

    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("2 recordings, 16 words\n")
        .containsPattern("\nWER +18\\.75%")
        .contains("1 substitution, 1 deletion, 1 insertion");
    assertThat(Files.readString(page))
        .contains("18.75%", "left", "&lt;bob&gt;")
        .doesNotContain("<bob>");
  }

  @Test
  void aFinishedReportMatchesWhetherOrNotItsPunctuationWasSpoken() throws IOException {
    Path manifest =
        manifest(
            """
            1\tsentence.flac\tann\tThe heart is normal in size.
            2\tunpunctuated.flac\tann\tThe lungs are clear.\\nThere is no pleural effusion.
            3\tsentence.flac\tann\tTHE HEART IS NORMAL IN SIZE PERIOD
            4\tsentence.flac\tann\tThe heart is normal in size period
            """);

    assertThat(counts(Run.dikte("evaluate", "--json", "--manifest", manifest).json()))
        .containsExactly(6 + 9 + 7 + 7, 0, 0, 0);
  }

  @Test
  void aRecordingThatCannotBeReadCountsAsDeleted() throws IOException {
    Path manifest = manifest(MISTAKEN + "s_3\tmissing.wav\tann\tno change");

    Run run = Run.dikte("evaluate", "--json", "--manifest", manifest);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("missing.wav: no such file");
    assertThat(counts(run.json())).containsExactly(14, 1, 3, 1);
  }

  @Test
  void warnsOfARowWithoutText() throws IOException {
    Run run = Run.dikte("evaluate", "--json", "--manifest", manifest("1\tsentence.flac\tann\t"));

    assertThat(run.err()).contains("sentence.flac: it has no text");
    assertThat(counts(run.json())).containsExactly(0, 0, 0, 7);
  }

  @Test
  void refusesAPageInPlaceOfTheManifestOrAFolder() throws IOException {
    Path manifest = manifest(MISTAKEN);

    assertThat(Run.dikte("evaluate", "--manifest", manifest, "--html", manifest).err())
        .contains("another option names this file");
    assertThat(Files.readString(manifest)).endsWith(MISTAKEN);
    assertThat(Run.dikte("evaluate", "--manifest", manifest, "--html", folder).err())
        .contains("this is a folder");
  }

  @Test
  void countsAsScliteDoes() throws IOException {
    Clip.DISFLUENT.copyTo(folder);
    String rows = MISTAKEN + "s_3\tdisfluent.flac\tann\t" + Clip.DISFLUENT.said;
    Path manifest = manifest(rows);
    writeTrn("ref", rows);
    writeTrn("hyp", Run.dikte("transcribe", "--format", "spoken", "--manifest", manifest).out());

    String sclite = Processes.tool(folder, "sctk sclite -r ref -h hyp -i spu_id -o pra stdout");

    JsonNode json = Run.dikte("evaluate", "--json", "--manifest", manifest).json();
    assertThat(json.get("recordings").valueStream().map(EvaluateCommandTest::counts))
        .hasSize(3)
        .isEqualTo(
            sclite
                .lines()
                .filter(line -> line.startsWith("Scores: (#C #S #D #I) "))
                .map(line -> line.substring(line.indexOf(')') + 1).strip().split(" "))
                .map(cells -> Stream.of(cells).map(Integer::valueOf).toList())
                .toList());
  }

  private void writeTrn(String name, String rows) throws IOException {
    Files.write(
        folder.resolve(name),
        rows.lines()
            .map(row -> row.split("\t"))
            .map(cells -> cells[cells.length - 1] + " (" + cells[0] + ")")
            .toList());
  }

  private Path manifest(String rows) throws IOException {
    return Files.writeString(folder.resolve("manifest.tsv"), "id\taudio\tspeaker\ttext\n" + rows);
  }

  private static List<Integer> counts(JsonNode json) {
    return Stream.of("correct", "substitutions", "deletions", "insertions")
        .map(field -> json.get(field).asInt())
        .toList();
  }
}
