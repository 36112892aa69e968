package org.dikte.recognizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.recognizer.Fricatives.LEXICON;
import static org.dikte.recognizer.Fricatives.SAID;
import static org.dikte.recognizer.Fricatives.SOUNDS;
import static org.dikte.recognizer.Fricatives.errors;
import static org.dikte.recognizer.Fricatives.samples;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.acoustic.features.Features;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.Test;

class AlignerTest {
  private final Aligner aligner = new Aligner(SOUNDS, LEXICON::pronunciations);

  @Test
  void eachWordsFramesGoThroughItsPhonesInOrder() throws IOException {
    AlignedSpeech aligned = aligner.align(clip(samples(16_000)), SAID).orElseThrow();

    assertThat(aligned.words()).extracting(AlignedSpeech.Word::text).isEqualTo(SAID);
    int end = 0;
    for (AlignedSpeech.Word word : aligned.words()) {
      assertThat(word.start()).isGreaterThanOrEqualTo(end);
      end = word.end();
      assertThat(phones(aligned.senones(), word)).isEqualTo(word.pronunciation().phones());
    }
  }

  @Test
  void choosesThePronunciationThatWasSaid() throws IOException {
    Pronunciation said = Pronunciation.of("S IH K S");
    List<Pronunciation> ways =
        List.of(Pronunciation.of("S AO K S"), said, Pronunciation.of("M IH L K"));
    var choosing = new Aligner(SOUNDS, w -> w.equals("six") ? ways : LEXICON.pronunciations(w));

    AlignedSpeech aligned = choosing.align(clip(samples(16_000)), SAID).orElseThrow();

    assertThat(aligned.words().get(SAID.indexOf("six")).pronunciation()).isEqualTo(said);
  }

  @Test
  void givesNothingForWordsThatCannotBeThere() throws IOException {
    Features second = clip(Arrays.copyOf(samples(16_000), 16_000));

    assertThat(aligner.align(second, SAID)).isEmpty();
    assertThat(aligner.align(second, List.of("no-such-word"))).isEmpty();
    assertThat(aligner.align(clip(new float[0]), List.of("six"))).isEmpty();
  }

  @Test
  void wordThatTheRecorderCutOffEndsBeyondTheAudio() throws IOException {
    float[] samples = samples(16_000);
    AlignedSpeech.Word whole = aligner.align(clip(samples), SAID).orElseThrow().words().get(0);
    int cut = whole.start() + (whole.end() - whole.start()) / 2;

    Features start = clip(Arrays.copyOf(samples, cut * 160));

    assertThat(aligner.align(start, List.of("six")).orElseThrow().words().get(0).end())
        .isGreaterThan(cut + 3);
  }

  @Test
  void halfASentenceAdaptsTheModelToAnOddVoice() throws IOException {
    // Played a fifth too fast, the voice is one that the model never met.
    float[] odd = samples(12_800);
    Features features = clip(odd);
    int[] senones = aligner.align(features, SAID).orElseThrow().senones();
    Arrays.fill(senones, senones.length / 2, senones.length, AdaptationStatistics.SKIP);
    AdaptationStatistics statistics = new AdaptationStatistics(SOUNDS);
    statistics.add(features, senones);
    Model model = Fricatives.model(SOUNDS);

    int before = errors(model, odd, 16_000);
    int after = errors(model.with(statistics.estimate()), odd, 16_000);

    assertThat(after).isLessThan(before);
    assertThat(errors(model, odd, 16_000)).isEqualTo(before);
  }

  private static Features clip(float[] samples) {
    return AudioFeatures.ofClip(SOUNDS, samples);
  }

  private static List<String> phones(int[] senones, AlignedSpeech.Word word) {
    List<String> phones = new ArrayList<>();
    for (int frame = word.start(); frame < word.end(); frame++) {
      int phone = 0;
      for (int rest = senones[frame]; rest >= SOUNDS.mixtures().get(phone).senoneCount(); phone++) {
        rest -= SOUNDS.mixtures().get(phone).senoneCount();
      }
      String name = SOUNDS.hmms().phones().get(phone);
      if (phones.isEmpty() || !phones.get(phones.size() - 1).equals(name)) {
        phones.add(name);
      }
    }
    return phones;
  }
}
