package org.dikte.app.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Neighbours;
import org.dikte.recognizer.PhoneLoop;
import org.dikte.recognizer.ShortRecording;
import org.dikte.recognizer.WordListRecognizer;
import org.dikte.recognizer.WordListSearch;
import org.dikte.recognizer.WordListSearch.Match;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The closed-list API, with the bundled model and the experiment's synthetic clips. */
class WordListTest {
  private static final Lexicon SIDES =
      Lexicon.builder()
          .add("left", Pronunciation.of("L EH F T"))
          .add("right", Pronunciation.of("R AY T"))
          .build();

  @TempDir Path folder;
  private AcousticModel model;

  @BeforeEach
  void load() throws IOException {
    model = ModelFolder.bundled("en").readAcoustic();
  }

  @Test
  void hearsWhatIsOnTheListAndRejectsTheRest() throws Exception {
    WordListRecognizer recognizer = WordListRecognizer.of(model, SIDES);

    for (String voice : List.of("awb", "rms", "slt")) {
      assertThat(recognizer.recognise(clip("left-" + voice))).contains("left");
      assertThat(recognizer.recognise(clip("right-" + voice))).contains("right");
      assertThat(recognizer.recognise(clip("kidney-" + voice))).isEmpty();
    }
    assertThat(recognizer.withTolerance(Double.POSITIVE_INFINITY).recognise(clip("kidney-rms")))
        .isPresent();
  }

  @Test
  void hearsNothingInSilenceAndRefusesALongRecording() throws IOException {
    WordListRecognizer recognizer = WordListRecognizer.of(model, SIDES);

    assertThat(recognizer.recognise(silence(0))).isEmpty();
    assertThat(recognizer.recognise(silence(1))).isEmpty();
    assertThatThrownBy(() -> recognizer.recognise(silence(31))).hasMessageContaining("than 30 s");
  }

  @Test
  void scoresEachWordAsASearchForItAloneDoes() throws Exception {
    Lexicon near =
        Lexicon.builder()
            .add("laughed", Pronunciation.of("L AE F T"))
            .add("left", Pronunciation.of("L EH F T"))
            .build();
    AcousticScores scores = scores("left-rms");

    List<Match> ranked = WordListSearch.of(model.hmms(), near).rank(scores);

    assertThat(ranked).map(Match::word).containsExactly("left", "laughed");
    assertThat(WordListSearch.of(model.hmms(), near).best(scores)).contains(ranked.get(0));
    for (Match match : ranked) {
      assertThat(WordListSearch.of(model.hmms(), near.filter(match.word()::equals)).rank(scores))
          .containsExactly(match);
    }
  }

  @Test
  void fillsTheGapBetweenKnownPhones() throws Exception {
    Neighbours around = new Neighbours(List.of("K", "IH"), List.of("IY"));
    Lexicon middles =
        Lexicon.builder()
            .add("whole", Pronunciation.of("K IH D N IY"))
            .add("middle", Pronunciation.of("D N"))
            .build();
    AcousticScores scores = scores("kidney-rms");
    WordListSearch search = WordListSearch.of(model.hmms(), middles);

    assertThat(search.rank(scores).get(0).word()).isEqualTo("whole");
    assertThat(search.between(around).rank(scores).get(0).word()).isEqualTo("middle");
    assertThat(new PhoneLoop(model.hmms()).between(around).hear(scores))
        .startsWith("D")
        .doesNotContain("K", "IH");
  }

  private AcousticScores scores(String name) throws Exception {
    return model.score(ShortRecording.read(clip(name), model.settings()).features());
  }

  private Path clip(String name) throws URISyntaxException {
    return Path.of(getClass().getResource(name + ".flac").toURI());
  }

  private Path silence(int seconds) throws IOException {
    Path file = folder.resolve(seconds + ".wav");
    var zeros = new ByteArrayInputStream(new byte[seconds * 32_000]);
    AudioSystem.write(
        new AudioInputStream(zeros, new AudioFormat(16_000, 16, 1, true, false), seconds * 16_000L),
        AudioFileFormat.Type.WAVE,
        file.toFile());
    return file;
  }
}
