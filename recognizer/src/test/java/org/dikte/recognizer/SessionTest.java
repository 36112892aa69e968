package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The clip is synthetic: flite says "the left lung is clear", pauses, and says "no acute fracture".
 */
class SessionTest {
  private static Model model;

  @BeforeAll
  static void buildModelThatLacksFracture() throws IOException {
    List<List<String>> text =
        "the right lung is clear\nthe left kidney is normal\nno acute findings\nno acute feature"
            .lines()
            .map(line -> List.of(line.split(" ")))
            .toList();
    NgramModel bigram = KneserNey.estimate(Corpus.of(text), 2);
    AcousticModel acoustic = SphinxModel.compile(SphinxModel.englishResource("en-us"));
    Path cmudict = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
    Lexicon lexicon =
        LexiconFile.read(TextFile.of(cmudict), Set.copyOf(acoustic.hmms().phones()), word -> word);
    model =
        Model.of(ModelParts.compile(LanguagePack.load("en"), acoustic, lexicon, bigram, bigram));
  }

  @Test
  void wordsComeOutWhileTheyAreSpokenAndAPauseEndsTheSegment() throws IOException {
    float[] audio = clip(16_000);
    try (Session session = model.newSession(16_000, Options.DEFAULT)) {
      assertThat(session.accept(Arrays.copyOf(audio, 32_000), 32_000)).isEmpty();
      assertThat(session.partial()).startsWith("the", "left", "lung");

      List<Segment> ended = session.accept(Arrays.copyOfRange(audio, 32_000, 52_000), 20_000);
      assertThat(ended).extracting(Segment::text).containsExactly("the left lung is clear");
      Word lung = ended.get(0).words().get(2);
      assertThat(lung.startMillis()).isBetween(1280L, 1400L);
      assertThat(lung.endMillis()).isBetween(1680L, 1800L);
      assertThat(session.partial()).isEmpty();
    }
  }

  @Test
  void bufferSizesAndPartialResultsChangeNothing() throws IOException {
    float[] audio = clip(16_000);
    List<Segment> atOnce = dictate(model.newSession(16_000, Options.DEFAULT), audio, audio.length);

    assertThat(atOnce).hasSize(2);
    assertThat(dictate(model.newSession(16_000, Options.DEFAULT), audio, 137)).isEqualTo(atOnce);
  }

  @Test
  void anAddedWordIsHeardInItsOwnSessionOnly() throws IOException {
    Session taught = model.newSession(48_000, Options.DEFAULT);
    taught.addWord("Fracture", List.of(Pronunciation.of("F R AE K CH ER")));

    assertThat(dictate(taught, clip(48_000), 4800))
        .extracting(Segment::text)
        .containsExactly("the left lung is clear", "no acute fracture");
    assertThat(dictate(model.newSession(48_000, Options.DEFAULT), clip(48_000), 4800).get(1).text())
        .startsWith("no acute")
        .doesNotContain("fracture");
  }

  @Test
  void mistakesOfTheCallerAreNamed() {
    Session session = model.newSession(16_000, Options.DEFAULT);
    assertThatThrownBy(() -> session.addWord("x", List.of(Pronunciation.of("EH1 K S"))))
        .hasMessageContaining("EH1");
    assertThat(session.finish()).isEmpty();
    assertThatThrownBy(() -> session.accept(new short[1], 1)).hasMessageContaining("has ended");
  }

  private static List<Segment> dictate(Session session, float[] audio, int buffer) {
    List<Segment> segments = new ArrayList<>();
    for (int at = 0; at < audio.length; at += buffer) {
      float[] part = Arrays.copyOfRange(audio, at, Math.min(audio.length, at + buffer));
      segments.addAll(session.accept(part, part.length));
      session.partial();
    }
    segments.addAll(session.finish());
    return segments;
  }

  private static float[] clip(int rate) throws IOException {
    try (AudioReader reader =
        AudioReader.open(
            ClassPath.find("/org/dikte/recognizer/sphinx4/synthetic.flac").orElseThrow(), rate)) {
      float[] samples = new float[10 * rate];
      return Arrays.copyOf(samples, reader.read(samples));
    }
  }
}
