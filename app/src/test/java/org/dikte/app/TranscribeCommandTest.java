package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscribeCommandTest {
  private static final String REPORT = "The heart is normal in size.";

  @TempDir Path folder;

  @Test
  void printsAReportOrTheWordsAsSaid() throws IOException {
    assertThat(Run.dikte("transcribe", Clip.SENTENCE.copyTo(folder)))
        .isEqualTo(new Run(0, REPORT + "\n", ""));
    assertThat(transcribe(Clip.SENTENCE, "spoken").out()).isEqualTo(Clip.SENTENCE.said + "\n");
  }

  /** The speech lasts from 0.1 s to 2.4 s. Hundredths move with the model, so they are masked. */
  @Test
  void writesSubtitles() throws IOException {
    String cue = "00:00:00%1$s1\\d0 --> 00:00:02%1$s[34]\\d0\n\\Q" + REPORT + "\\E\n";

    assertThat(transcribe(Clip.SENTENCE, "srt").out()).matches("1\n" + cue.replace("%1$s", ","));
    assertThat(transcribe(Clip.SENTENCE, "vtt").out())
        .matches("WEBVTT\n\n" + cue.replace("%1$s", "\\."));
  }

  @Test
  void ctmNamesRecordingsByTheirIds() throws IOException {
    Run run =
        Run.dikte("transcribe", "--format", "CTM", "--manifest", manifest("a 1,sentence.flac"));

    assertThat(run.out().replaceAll("\\d\\.\\d\\d \\d\\.\\d\\d (\\w+) [01]\\.\\d{3}\n", "$1|"))
        .isEqualTo("a_1 1 the|a_1 1 heart|a_1 1 is|a_1 1 normal|a_1 1 in|a_1 1 size|a_1 1 period|");
  }

  @Test
  void suppliesPunctuationThatWasNotSpoken() throws IOException {
    JsonNode json = transcribe(Clip.UNPUNCTUATED, "json").json();

    assertThat(json.get("spoken").asText()).isEqualTo(Clip.UNPUNCTUATED.said);
    assertThat(json.get("text").asText())
        .isEqualTo("The lungs are clear. There is no pleural effusion.");
  }

  @Test
  void hesitationsAndRepairsStayOutOfTheReportButShowInJson() throws IOException {
    JsonNode json = transcribe(Clip.DISFLUENT, "json").json();

    assertThat(json.get("text").asText()).startsWith("There is a cyst in the left kidney. No ");
    assertThat(json.get("spoken").asText()).startsWith("there is um a cyst in the right");
    assertThat(json.get("repairs")).hasSize(1);
    assertThat(json.at("/repairs/0/replaced").asText()).isEqualTo("right");
    assertThat(json.at("/repairs/0/replacing").asText()).isEqualTo("left");
    assertThat(json.at("/repairs/0/start").asDouble()).isBetween(2.0, 2.3);
    assertThat(json.at("/repairs/0/end").asDouble()).isBetween(3.6, 3.8);
  }

  @Test
  void readingsAreOrderedAndDistinctAndConfidencesAreProbabilities() throws IOException {
    JsonNode json = transcribe(Clip.NEW_WORD, "json", "--nbest", "3").json();

    assertThat(json.get("nbest").findValuesAsText("spoken"))
        .hasSizeBetween(2, 3)
        .doesNotHaveDuplicates()
        .startsWith(json.get("spoken").asText());
    assertThat(numbers(json.get("nbest"), "score"))
        .startsWith(0.0)
        .isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(numbers(json, "confidence")).allMatch(p -> p >= 0 && p <= 1).anyMatch(p -> p < 0.99);
    for (JsonNode word : json.get("words")) {
      assertThat(numbers(word, "confidence").stream().mapToDouble(p -> p).sum()).isLessThan(1.01);
    }
  }

  @Test
  void theContextChoosesBetweenWordsThatSoundAlike() throws IOException {
    String bone = "Fracture of the ilium";
    Clip.HOMOPHONE.copyTo(folder);
    Path manifest =
        Files.writeString(
            folder.resolve("exams.csv"),
            "id,audio,indication\na,homophone.flac,"
                + bone
                + "\nb,homophone.flac,Crohn disease of the terminal ileum");

    assertThat(transcribe(Clip.HOMOPHONE, "spoken", "--context", bone).out()).contains("ilium");
    assertThat(Run.dikte("transcribe", "--format", "spoken", "--manifest", manifest).out())
        .isEqualTo(
            "a\t"
                + Clip.HOMOPHONE.said.replace("ileum", "ilium")
                + "\nb\t"
                + Clip.HOMOPHONE.said
                + "\n");
  }

  @Test
  void aBatchNamesItsBadFilesAndFinishesTheOthersInOrder() throws IOException {
    Files.copy(
        Path.of(System.getProperty("dikte.root"), "samples", "chest.wav"),
        folder.resolve("long.wav"));
    Files.writeString(folder.resolve("text.wav"), "These are notes, and no recording at all.");
    Path manifest = manifest("z,long.wav\ny,missing.wav\nx,text.wav\nw,sentence.flac");

    Run run = Run.dikte("transcribe", "--threads", 3, "--manifest", manifest);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("z\tFINDINGS: ")
        .contains("pneumothorax.\\n\\nIMPRESSION: ")
        .endsWith("\ny\t\nx\t\nw\t" + REPORT + "\n")
        .hasLineCount(4);
    assertThat(run.err().lines())
        .containsExactly(
            "dikte: " + folder.resolve("missing.wav") + ": no such file or folder",
            "dikte: " + folder.resolve("text.wav") + ": this is not audio in any known format",
            "dikte: 2 of 4 recordings could not be read");
  }

  @ParameterizedTest
  @ValueSource(strings = {"acoustic.bin", "pronunciations.bin", "first-pass.lm", "topics.bin"})
  void aTruncatedPartOfAModelIsNamed(String name) throws IOException {
    StoredData.unpack(folder);
    Path part = folder.resolve("model/content-1").resolve(name);
    Files.write(part, Arrays.copyOf(Files.readAllBytes(part), (int) Files.size(part) / 2));

    Run run = transcribe(Clip.SENTENCE, "report", "--model", folder.resolve("model").toString());

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("dikte: " + part + ": ").contains("truncated").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--format json          | Give either audio files or --manifest",
        "a.wav --manifest m.tsv | Give either audio files or --manifest",
        "a.wav --format doc     | --format",
        "a.wav --threads 0      | --threads must be from 1",
        "a.wav --nbest 0        | --nbest must be from 1",
        "a.wav --encoding ansi  | is not an encoding"
      })
  void wrongUsageGivesStatusTwo(String arguments, String message) {
    Run run = Run.dikte((Object[]) ("transcribe " + arguments).split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err().lines().findFirst().orElseThrow()).contains(message);
  }

  private Run transcribe(Clip clip, String format, String... options) throws IOException {
    List<Object> line =
        new ArrayList<>(List.of("transcribe", clip.copyTo(folder), "--format", format));
    line.addAll(List.of(options));
    return Run.dikte(line.toArray());
  }

  private Path manifest(String rows) throws IOException {
    Clip.SENTENCE.copyTo(folder);
    return Files.writeString(folder.resolve("manifest.csv"), "id,audio\n" + rows);
  }

  private static List<Double> numbers(JsonNode json, String field) {
    return json.findValues(field).stream().map(JsonNode::asDouble).toList();
  }
}
