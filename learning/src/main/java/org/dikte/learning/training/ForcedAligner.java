package org.dikte.learning.training;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.features.Features;
import org.dikte.acoustic.features.WholeRecording;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.training.Script;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.learning.profile.Observer;
import org.dikte.learning.training.Timing.Span;
import org.dikte.recognizer.AlignedSpeech;
import org.dikte.recognizer.Aligner;
import org.dikte.recognizer.Workers;
import org.dikte.recognizer.search.Pronunciations;
import org.jspecify.annotations.Nullable;

/** Finds when each word and phone of a recording's text was said. */
public final class ForcedAligner {
  private record Job(Recording recording, Scripts.Reading reading) {}

  private record Outcome(@Nullable Timing timing, String problem) {}

  private final AcousticModel model;
  private final Scripts scripts;
  private final PhoneTimes phoneTimes;

  public ForcedAligner(AcousticModel model, Scripts scripts) {
    this.model = model;
    this.scripts = scripts;
    this.phoneTimes = new PhoneTimes(model);
  }

  /**
   * Hands on the ids and timings in order, on the calling thread, and returns how many recordings
   * have none. The observer is told why.
   */
  public int align(
      List<Recording> recordings,
      Workers workers,
      Observer observer,
      BiConsumer<String, Timing> results)
      throws IOException {
    List<Job> jobs = new ArrayList<>();
    for (Recording recording : recordings) {
      jobs.add(new Job(recording, scripts.read(recording.text())));
    }
    List<Job> failed = new ArrayList<>();
    observer.begin("Aligning", jobs.size());
    workers.inOrder(
        jobs,
        this::attempt,
        (job, outcome) -> {
          Timing timing = outcome.timing();
          if (timing == null) {
            observer.tell("left out " + job.recording().id() + ": " + outcome.problem());
            failed.add(job);
          } else {
            timing.warnings().forEach(line -> observer.tell(job.recording().audio() + ": " + line));
            results.accept(job.recording().id(), timing);
          }
          observer.step();
        });
    return failed.size();
  }

  private Outcome attempt(Job job) {
    try {
      return new Outcome(time(job.recording(), job.reading()), "");
    } catch (IOException e) {
      return new Outcome(null, InputException.describe(e));
    }
  }

  private Timing time(Recording recording, Scripts.Reading reading) throws IOException {
    if (!reading.faults().isEmpty()) {
      throw new InputException(String.join("; ", reading.faults()));
    }
    for (Script.Word word : reading.script().words()) {
      for (Pronunciation said : word.pronunciations()) {
        if (!Pronunciations.canSay(model.hmms(), said)) {
          throw new InputException("the acoustic model cannot say " + said.text());
        }
      }
    }
    WholeRecording whole = WholeRecording.read(recording.audio(), model.settings());
    if (!whole.holdsSpeech()) {
      throw new InputException(recording.audio(), "no speech is heard in it");
    }
    if (whole.frameCount() < reading.script().fewestFrames()) {
      throw new InputException(
          DataCheck.tooLong(reading.script().fewestFrames(), whole.frameCount()));
    }
    AlignedSpeech aligned = bestReading(whole.asRecognised(), reading);
    List<Span> words = new ArrayList<>();
    List<Span> phones = new ArrayList<>();
    for (AlignedSpeech.Word word : aligned.words()) {
      words.add(new Span(word.text(), word.start(), word.end()));
      phones.addAll(phoneTimes.of(word, aligned.senones(), model.hmms().phones()));
    }
    return new Timing(words, phones, whole.frameCount(), whole.warnings());
  }

  /** The speaker said all of the text's punctuation, or none of it. */
  private AlignedSpeech bestReading(Features features, Scripts.Reading reading)
      throws InputException {
    Map<String, List<Pronunciation>> lexicon = new HashMap<>();
    List<SpokenWord> words = reading.words();
    for (int i = 0; i < words.size(); i++) {
      lexicon.put(words.get(i).word(), reading.script().words().get(i).pronunciations());
    }
    Aligner aligner = new Aligner(model, word -> lexicon.getOrDefault(word, List.of()));
    return Stream.of(words, words.stream().filter(word -> !word.mark()).toList())
        .filter(said -> !said.isEmpty())
        .distinct()
        .map(said -> said.stream().map(SpokenWord::word).toList())
        .flatMap(said -> aligner.align(features, said).stream())
        .max(Comparator.comparingLong(aligned -> score(aligned, features)))
        .orElseThrow(() -> new InputException("its text is not what is heard; listen to it"));
  }

  private long score(AlignedSpeech aligned, Features features) {
    AcousticScores scores = model.score(features);
    long sum = 0;
    for (int frame = 0; frame < aligned.senones().length; frame++) {
      int senone = aligned.senones()[frame];
      sum += scores.score(frame, 1L << phoneTimes.phone(senone))[senone];
    }
    return sum;
  }
}
