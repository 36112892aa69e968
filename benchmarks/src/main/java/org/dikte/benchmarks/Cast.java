package org.dikte.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.dikte.benchmarks.live.Sample;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.profile.LearningOptions;
import org.dikte.learning.profile.Observer;
import org.dikte.learning.profile.Part;
import org.dikte.learning.profile.ProfileLearner;
import org.dikte.learning.profile.WordTeacher;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Workers;

/**
 * Any number of speakers, made from a few. Each is one voice of a manifest, played at a speed of
 * its own, with a profile that is learned from some of its recordings. It dictates others.
 */
final class Cast {
  private static final int LESSONS = 4;
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
  private static final double SPEED_RANGE = 0.2;
  private static final int PAUSE_SECONDS = 1;

  /** A pause goes into the quietest 20 ms of half a second. */
  private static final int SPOT_BYTES = 640;

  private static final int SPOTS = 25;

  private final List<Recording> recordings;
  private final List<String> voices;
  private final Path folder;

  /** Profiles and speech stay in the folder, and are not made again. */
  Cast(List<Recording> recordings, Path folder) throws InputException {
    this.recordings = recordings;
    this.voices = recordings.stream().map(Recording::speaker).distinct().sorted().toList();
    this.folder = folder;
    for (int voice = 0; voice < voices.size(); voice++) {
      if (shuffled(voice).size() <= LESSONS) {
        throw new InputException("each speaker needs more than " + LESSONS + " recordings");
      }
    }
  }

  /** The folder of a speaker's profile: adapted sounds, a personal n-gram and pronunciations. */
  private Path profile(int speaker, Workers workers) throws IOException {
    Path home = home(speaker);
    Path profile = home.resolve("profile");
    Path done = home.resolve("done");
    if (Files.notExists(done)) {
      List<Recording> lessons = new ArrayList<>();
      for (Recording lesson : shuffled(speaker).subList(0, LESSONS)) {
        Path audio = Pcm.write(voiced(lesson, speaker), home.resolve(lessons.size() + ".wav"));
        lessons.add(new Recording(lesson.id(), audio, "", lesson.text(), Map.of()));
      }
      ModelFolder model = ModelFolder.bundled("en");
      LearningOptions everything = new LearningOptions(Set.of(Part.values()), List.of(), true);
      new ProfileLearner(model, profile, everything, workers, Observer.SILENT).learn(lessons);
      // So little speech may yield no variant, and then the lexicon would be the shared one.
      new WordTeacher(model, profile)
          .teach("pleural", List.of(Pronunciation.of("P L Y UW R AA L")), List.of());
      Files.createFile(done);
    }
    return profile;
  }

  /** At least this much speech that the speaker's profile has not heard. */
  byte[] dictation(int speaker, int seconds) throws IOException {
    Path kept = home(speaker).resolve(seconds + "-seconds.raw");
    if (Files.notExists(kept)) {
      List<Recording> own = shuffled(speaker);
      ByteArrayOutputStream speech = new ByteArrayOutputStream();
      for (int i = 0; Pcm.seconds(speech.toByteArray()) < seconds; i++) {
        speech.writeBytes(voiced(own.get(LESSONS + i % (own.size() - LESSONS)), speaker));
        speech.writeBytes(Pcm.silence(PAUSE_SECONDS));
      }
      Files.write(kept, speech.toByteArray());
    }
    return Files.readAllBytes(kept);
  }

  /** The first so many speakers' profiles. */
  List<Optional<Path>> profiles(int count) throws IOException {
    List<Optional<Path>> profiles = new ArrayList<>();
    try (Workers workers = Workers.onAllCores()) {
      for (int speaker = 0; speaker < count; speaker++) {
        profiles.add(Optional.of(profile(speaker, workers)));
      }
    }
    return profiles;
  }

  /** The recordings that a speaker's profile has not heard, in their voice. */
  List<Sample> samples(int speaker, int most, Stage stage) throws IOException {
    List<Sample> samples = new ArrayList<>();
    for (Recording recording : shuffled(speaker).stream().skip(LESSONS).limit(most).toList()) {
      samples.add(stage.sample(recording.text(), voiced(recording, speaker)));
    }
    return samples;
  }

  /** Speech with a pause after so many seconds at most, each at a quiet spot. */
  static byte[] withPauses(byte[] speech, int everySeconds) {
    byte[] pause = Pcm.silence(PAUSE_SECONDS);
    long step = (long) everySeconds * Pcm.silence(1).length;
    ByteArrayOutputStream paused = new ByteArrayOutputStream();
    for (int at = 0, end; at < speech.length; at = end) {
      end = at + step >= speech.length ? speech.length : quietSpotBefore(speech, (int) (at + step));
      paused.write(speech, at, end - at);
      paused.writeBytes(pause);
    }
    return paused.toByteArray();
  }

  private static int quietSpotBefore(byte[] speech, int end) {
    ByteBuffer samples = ByteBuffer.wrap(speech).order(ByteOrder.LITTLE_ENDIAN);
    ToIntFunction<Integer> level =
        spot ->
            IntStream.range(0, SPOT_BYTES / Short.BYTES)
                .map(i -> Math.abs(samples.getShort(spot + i * Short.BYTES)))
                .sum();
    return IntStream.rangeClosed(1, SPOTS)
        .mapToObj(back -> end - back * SPOT_BYTES)
        .min(Comparator.comparingInt(level))
        .orElseThrow();
  }

  private Path home(int speaker) throws IOException {
    return Files.createDirectories(folder.resolve("speaker-" + speaker));
  }

  private List<Recording> shuffled(int speaker) {
    String voice = voices.get(speaker % voices.size());
    List<Recording> own = new ArrayList<>(recordings);
    own.removeIf(recording -> !recording.speaker().equals(voice));
    Collections.shuffle(own, new Random(speaker));
    return own;
  }

  private static byte[] voiced(Recording recording, int speaker) throws IOException {
    double speed = 1 + SPEED_RANGE * (speaker * GOLDEN_RATIO % 1 - 0.5);
    return Pcm.atSpeed(Pcm.decode(recording.audio()), speed);
  }
}
