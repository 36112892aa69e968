package org.dikte.app.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dikte.app.Run;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The clips are synthetic: four words in three of flite's voices. Those of "kidney" are labelled
 * "spleen", as if every speaker had a habit of saying it so.
 */
class IsolatedWordsCommandTest {
  @TempDir Path folder;
  private Path manifest;
  private Path bigList;

  @BeforeEach
  void layOut() throws IOException {
    StringBuilder rows = new StringBuilder("id,audio,speaker,text\n");
    for (String said : List.of("left", "right", "liver", "kidney")) {
      String label = said.equals("kidney") ? "spleen" : said;
      for (String voice : List.of("awb", "rms", "slt")) {
        String name = "words/" + label + "/" + voice + "_1.flac";
        Files.createDirectories(folder.resolve(name).getParent());
        try (InputStream clip = getClass().getResourceAsStream(said + "-" + voice + ".flac")) {
          Files.copy(clip, folder.resolve(name));
        }
        rows.append(String.join(",", "=<b>" + label + "-" + voice, name, voice, label) + "\n");
      }
    }
    manifest = Files.writeString(folder.resolve("manifest.csv"), rows);
    bigList = Files.writeString(folder.resolve("big.txt"), "kidney\nlung\nflurbotomy\nжук\n");
  }

  @Test
  void learnsAHabitFromOtherSpeakers() throws IOException {
    Path task = Files.writeString(folder.resolve("task.dict"), "KIDDY  K IH1 D IY0\n");
    Path csv = folder.resolve("answers.csv");
    Path html = folder.resolve("page.html");

    Run run =
        experiment(
            "--manifest",
            manifest,
            "--lexicon",
            task,
            "--json",
            "--csv",
            csv,
            "--html",
            html,
            "--snr",
            "-20");

    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("pronounced by G2P: flurbotomy", "cannot be pronounced: жук");
    assertThat(run.out())
        .containsSubsequence(
            "\"error_before\": 25.00",
            "\"error_with_paper_method\": 0.00",
            "\"error_with_variants\": 0.00",
            "\"p_with_variants\": 0.25",
            "\"error_with_adaptation\": 0.00",
            "\"words\": 5",
            "\"snr_db\": -20");
    assertThat(run.out().substring(run.out().indexOf("snr_db")))
        .doesNotContain("\"error_with_variants\": 0.00");
    assertThat(Files.readAllLines(csv))
        .hasSize(1 + 2 * 3 * 4)
        .anyMatch(row -> row.endsWith(",'=<b>spleen-rms,rms,spleen,kiddy,spleen,spleen,spleen"));
    Document page = Jsoup.parse(html.toFile());
    assertThat(page.select("#matrix-before .wrong").eachAttr("title"))
        .containsExactly("spleen heard as kiddy");
    assertThat(page.select("#matrix-with_variants .wrong, b")).isEmpty();
    assertThat(page.select("#variants").text())
        .contains("spleen K IH D N IY sounds like \"kidney\" in 2 of 2 recordings", "=<b>spleen");
  }

  @Test
  void learnsNothingFromTheSpeakerThatItTests() throws IOException {
    Files.writeString(
        manifest,
        """
        audio,speaker,text
        words/spleen/awb_1.flac,ann,spleen
        words/spleen/rms_1.flac,ann,spleen
        words/spleen/slt_1.flac,ann,spleen
        words/left/slt_1.flac,bob,left
        """);
    Path task = Files.writeString(folder.resolve("task.txt"), "kiddy\n");
    Path csv = folder.resolve("answers.csv");

    experiment("--manifest", manifest, "--lexicon", task, "--csv", csv);

    assertThat(Files.readAllLines(csv))
        .filteredOn(row -> row.contains(",ann,"))
        .isNotEmpty()
        .allMatch(row -> row.endsWith("spleen,kiddy,kiddy,kiddy,kiddy"));
  }

  @Test
  void readsAFolderPerWordAndNamesWhatItLeavesOutOrGuesses() throws IOException {
    Files.writeString(folder.resolve("words/left/rms_2.wav"), "no audio");
    Files.move(folder.resolve("words/liver"), folder.resolve("words/Livver"));

    Run run = experiment("--folder", folder.resolve("words"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("12 recordings, 4 words, 3 speakers. 3 runs");
    assertThat(run.err())
        .contains("no lexicon has them: livver", "rms_2.wav", "1 of 13 recordings");
  }

  @Test
  void saysFirstThatSpeakersAreMissingAndRefusesAnEndlessList() throws IOException {
    Files.writeString(
        manifest, "\uFEFFAudio ;Participant;Text\r\nwords\\left\\awb_1.flac;ann;No change\r\n");
    Files.writeString(bigList, "kidney\n".repeat(1_500_000));

    Run run = experiment("--manifest", manifest);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .containsSubsequence("in a column \"speaker\"", "big.txt: a list may have 300,000 words")
        .doesNotContain("G2P");
  }

  @Test
  void refusesWrongUsageBeforeAnyWork() {
    assertThat(experiment().status()).isEqualTo(2);
    assertThat(experiment("--manifest", manifest, "--snr", "NaN").status()).isEqualTo(2);
    assertThat(experiment("--manifest", manifest, "--learn-share", "1").status()).isEqualTo(2);
    assertThat(experiment("--manifest", manifest, "--csv", manifest).err())
        .contains("another option names this file");
    assertThat(experiment("--manifest", manifest, "--html", folder).err())
        .contains("this is a folder");
  }

  private Run experiment(Object... options) {
    Stream<Object> always =
        Stream.of("experiment", "isolated-words", "--runs", 3, "--big-lexicon", bigList);
    return Run.dikte(Stream.concat(always, Stream.of(options)).toArray());
  }
}
