package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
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

  @Test
  void aNetworkSettlesDraftsOnAnyThreadOrIsSkipped() throws Exception {
    AtomicInteger runs = new AtomicInteger();
    Model both =
        model.withNetwork(
            new ScriptedNetwork(
                samples -> {
                  runs.incrementAndGet();
                  return "no acute fracture ";
                }));
    List<Draft> drafts = new ArrayList<>();
    try (Session session = both.newSession(16_000, Options.DEFAULT)) {
      session.addWord("fracture", List.of(Pronunciation.of("F R AE K CH ER")));
      float[] audio = clip(16_000);
      drafts.addAll(session.acceptDrafts(audio, audio.length));
      drafts.addAll(session.finishDrafts());
    }

    assertThat(drafts).hasSize(2).noneMatch(Draft::isFinal);
    assertThat(drafts.get(0).heard().orElseThrow().text()).isEqualTo("the left lung is clear");
    assertThat(runs).hasValue(0);
    Segment settled = CompletableFuture.supplyAsync(drafts.get(1)::settle).get().orElseThrow();
    assertThat(settled.text()).isEqualTo("no acute fracture");
    assertThat(settled.words())
        .allMatch(word -> word.startMillis() >= drafts.get(1).startMillis())
        .allMatch(word -> word.endMillis() <= drafts.get(1).endMillis());
    assertThat(drafts.get(1).settle()).contains(settled);
    assertThat(runs).hasValue(1);
  }

  @Test
  void theGaussiansMendANetworksSlip() throws IOException {
    Segment segment = firstSegment(hearing("the rit lung is clear "));

    assertThat(segment.firstPass()).contains("right");
    assertThat(segment.text()).isEqualTo("the left lung is clear");
  }

  @Test
  void aLearnedSpellingIsHeardAsItsWord() throws IOException {
    Model plain = hearing("the left bobomb is clear ");
    Lexicon learned = Lexicon.builder().add("findings", Pronunciation.of("b o b o m b")).build();
    List<String> said = List.of("the", "left", "findings", "is", "clear");

    List<Speller.Heard> heard =
        new Speller(plain.withSpellings(learned)).hear(Arrays.copyOf(clip(16_000), 44_000), said);

    assertThat(heard)
        .contains(new Speller.Heard("findings", "bobomb"), new Speller.Heard("left", "left"));
    assertThat(firstSegment(plain.withSpellings(learned)).firstPass()).isEqualTo(said);
    assertThat(firstSegment(plain).firstPass()).isNotEqualTo(said);
  }

  @Test
  void theNetworkGetsEachStretchsOwnSamplesHoweverLongTheAudio() throws IOException {
    float[] once = clip(16_000);
    float[] audio = new float[40 * 16_000 + once.length];
    System.arraycopy(once, 0, audio, 40 * 16_000, once.length);
    List<float[]> given = new ArrayList<>();
    Model deaf =
        model.withNetwork(
            new ScriptedNetwork(
                samples -> {
                  given.add(samples);
                  return "";
                }));

    try (Session session = deaf.newSession(16_000, Options.DEFAULT)) {
      Draft first = session.acceptDrafts(audio, audio.length).get(0);
      int start = (int) first.startMillis() * 16;

      assertThat(first.settle()).isEmpty();
      assertThat(given.get(0))
          .isEqualTo(Arrays.copyOfRange(audio, start, start + given.get(0).length));
      assertThat(given.get(0).length / 16)
          .isGreaterThan((int) (first.endMillis() - first.startMillis()));
    }
  }

  @Test
  void aNetworkGetsSilenceAroundAWordOrTwoAndTheirTimesStayTrue() throws IOException {
    float[] audio = Arrays.copyOfRange(clip(16_000), 8_000, 36_000);
    List<float[]> given = new ArrayList<>();
    ScriptedNetwork network =
        new ScriptedNetwork(
            samples -> {
              given.add(samples);
              return "the left lung is clear ";
            });

    try (Session session = model.withNetwork(network).newSession(16_000, Options.DEFAULT)) {
      session.accept(audio, audio.length);
      List<Word> words = session.finish().get(0).words();

      assertThat(Arrays.copyOf(given.get(0), 4_800)).containsOnly(0);
      assertThat(words.get(words.size() - 1).endMillis()).isLessThanOrEqualTo(audio.length / 16);
      assertThat(words).allMatch(word -> word.support().network().isPresent());
    }
  }

  private static Model hearing(String letters) {
    return model.withNetwork(new ScriptedNetwork(samples -> letters));
  }

  private static Segment firstSegment(Model listening) throws IOException {
    try (Session session = listening.newSession(16_000, Options.DEFAULT)) {
      return session.accept(clip(16_000), 52_000).get(0);
    }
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
