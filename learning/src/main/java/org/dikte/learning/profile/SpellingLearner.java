package org.dikte.learning.profile;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.WholeFile;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.manifest.Recording;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.recognizer.Speller;
import org.dikte.recognizer.Speller.Heard;
import org.dikte.recognizer.Workers;

/**
 * Pronunciation learning for a network: finds the spellings that it keeps writing for a speaker's
 * words, in the recordings that {@link ProfileLearner} has put in the profile. The network hears
 * each recording once, and what it wrote is kept.
 */
public final class SpellingLearner {
  private static final String KIND = "dikte-spelled";
  private static final int VERSION = 1;
  private static final String ENDING = ".spelled";

  /** The latest recordings, one in so many up to a length, check what the others teach. */
  private static final int HELD_OUT_ONE_IN = 5;

  private static final Duration HELD_OUT = Duration.ofMinutes(2);

  private final ModelFolder base;
  private final Path profile;
  private final SpeechNetwork network;
  private final Jobs jobs;

  /**
   * What a run did.
   *
   * @param added none if the check spoke against them
   * @param file where a person can review them
   */
  public record Outcome(List<Variant> added, Optional<Check> check, Path file) {}

  public SpellingLearner(
      ModelFolder model, Path profile, SpeechNetwork network, Workers workers, Observer observer) {
    this.base = model;
    this.profile = profile;
    this.network = network;
    this.jobs = new Jobs(workers, Optional.empty(), observer);
  }

  /** Adds the new spellings, unless they do worse on held-out recordings and are not forced. */
  public Outcome learn(boolean force) throws IOException {
    ProfileFolder folder = new ProfileFolder(profile);
    Origin origin = Origin.of(base, base.readParts());
    Closeable lock = folder.lock(origin);
    try (lock) {
      Model model = Profile.open(profile, base, Optional.of(network)).model();
      SpellingFile file = new SpellingFile(profile, network, model.language());
      Lessons store = folder.lessons();
      List<Lesson> lessons = store.read(folder.readLedger(origin));
      Speller speller = new Speller(model);
      List<List<Heard>> heard =
          jobs.map("Spelling", lessons, lesson -> recall(lesson, store, file.folder(), model));
      forgetAllBut(lessons, file.folder());
      List<Variant> fresh = file.notOffered(consistent(heard, speller));
      int aside = Lesson.last(lessons, HELD_OUT).size();
      int taught = lessons.size() - Math.min(aside, lessons.size() / HELD_OUT_ONE_IN);
      List<Variant> trial = file.notOffered(consistent(heard.subList(0, taught), speller));
      Optional<Check> check =
          force || fresh.isEmpty()
              ? Optional.empty()
              : check(model, trial, lessons.subList(taught, lessons.size()), store);
      if (fresh.isEmpty() || check.filter(Check::isWorse).isPresent()) {
        return new Outcome(List.of(), check, file.path());
      }
      file.add(fresh);
      return new Outcome(fresh, check, file.path());
    }
  }

  private static List<Variant> consistent(List<List<Heard>> heard, Speller speller) {
    return ConsistentSpellings.among(heard.stream().flatMap(List::stream).toList(), speller::knows);
  }

  private Optional<Check> check(Model model, List<Variant> trial, List<Lesson> aside, Lessons store)
      throws IOException {
    List<Recording> recordings = store.recordings(aside);
    if (recordings.isEmpty() || trial.isEmpty()) {
      return Optional.empty();
    }
    Model next = model.withSpellings(Variant.addTo(Lexicon.EMPTY, trial));
    return Optional.of(Check.of(true, recordings, model, next, jobs));
  }

  /**
   * What the network wrote for a lesson: from the notes, or else from its audio if that is kept.
   */
  private static List<Heard> recall(Lesson lesson, Lessons store, Path notes, Model model)
      throws IOException {
    Path file = notes.resolve(lesson.key() + ENDING);
    if (Files.exists(file)) {
      BinaryReader in = new BinaryReader(file, KIND, VERSION);
      List<String> lines = in.readStrings();
      in.require(lines.stream().allMatch(line -> line.contains("\t")));
      return lines.stream()
          .map(line -> line.split("\t", 2))
          .map(fields -> new Heard(fields[0], fields[1]))
          .toList();
    }
    List<Heard> heard =
        store.hasAudio(lesson) ? hear(lesson, store.audio(lesson), model) : List.of();
    Files.createDirectories(notes);
    WholeFile.replace(
        file,
        draft -> {
          try (BinaryWriter out = new BinaryWriter(draft, KIND, VERSION)) {
            out.writeStrings(heard.stream().map(h -> h.word() + "\t" + h.letters()).toList());
          }
        });
    return heard;
  }

  /** Reads the audio once, and holds one passage of it. */
  private static List<Heard> hear(Lesson lesson, Path audio, Model model) throws IOException {
    Speller speller = new Speller(model);
    long frameSamples = (long) model.sampleRate() * FRAME_MILLIS / 1000;
    List<Heard> heard = new ArrayList<>();
    try (AudioReader reader = AudioReader.open(audio, model.sampleRate())) {
      float[] buffer = new float[model.sampleRate()];
      FloatArrayList held = new FloatArrayList();
      long read = 0;
      for (Lesson.Passage passage : lesson.passages()) {
        long start = passage.start() * frameSamples;
        long end = passage.end() * frameSamples;
        for (int count = 0; count >= 0; count = read < end ? reader.read(buffer) : -1) {
          held.addElements(held.size(), buffer, 0, count);
          read += count;
          held.removeElements(0, (int) Math.max(0, held.size() - Math.max(0, read - start)));
        }
        int length = (int) Math.max(0, held.size() - Math.max(0, read - end));
        heard.addAll(speller.hear(held.subList(0, length).toFloatArray(), passage.words()));
      }
    }
    return heard;
  }

  private static void forgetAllBut(List<Lesson> lessons, Path notes) throws IOException {
    Set<String> kept = Set.copyOf(lessons.stream().map(lesson -> lesson.key() + ENDING).toList());
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Files.createDirectories(notes), "*" + ENDING)) {
      for (Path file : files) {
        if (!kept.contains(file.getFileName().toString())) {
          Files.delete(file);
        }
      }
    }
  }
}
