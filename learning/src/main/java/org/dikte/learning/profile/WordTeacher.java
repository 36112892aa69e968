package org.dikte.learning.profile;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.AudioFeatures;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.features.AudioLimit;
import org.dikte.acoustic.features.Stretch;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.profile.Lesson.Passage;
import org.dikte.learning.pronunciation.Example;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Workers;
import org.dikte.recognizer.search.Pronunciations;

/**
 * Teaches a profile one word. Its lines in the variants file count as a person's own, so they stay
 * when the profile is learned again.
 */
public final class WordTeacher {
  private static final int MAX_CLIP_FRAMES = 1000;
  private static final AudioLimit LIMIT =
      new AudioLimit(120, "record the word alone, once in each file");

  private final Toolkit tools;
  private final ProfileFolder folder;

  /** Prepares to teach the profile in a folder, which is made if it is not there. */
  public WordTeacher(ModelFolder model, Path profile) throws IOException {
    this.tools = new Toolkit(model);
    this.folder = new ProfileFolder(profile);
  }

  /**
   * Adds a word, or more ways to say it, and returns the lines that were added.
   *
   * @param given its pronunciations; if none, a new word's are guessed from its spelling
   * @param recordings each of the word alone, to hear how this speaker says it
   * @throws InputException if it is not one word that can be said, or a recording does not fit it
   */
  public List<Variant> teach(String spelled, List<Pronunciation> given, List<Path> recordings)
      throws IOException {
    String word = checked(spelled, given);
    Closeable lock = folder.lock(tools.origin);
    try (lock) {
      Ledger ledger = folder.readLedger(tools.origin);
      ReviewedVariants file = folder.readVariants(ledger, tools.origin, tools.parts);

      Overlay overlay =
          new Overlay(
              file.usable(),
              Optional.empty(),
              folder.readAdaptation(ledger, tools.origin, tools.parts),
              Optional.empty());
      List<Pronunciation> known = tools.lexiconWith(overlay).apply(word);
      List<Variant> added = new ArrayList<>();
      given.stream()
          .filter(way -> known.stream().noneMatch(old -> old.phones().equals(way.phones())))
          .forEach(way -> added.add(new Variant(word, way, "added with these phones")));
      if (known.isEmpty() && given.isEmpty()) {
        added.addAll(guesses(word, pronounce(word), "added; said as it is spelled"));
      }
      if (!recordings.isEmpty()) {
        added.addAll(hear(word, recordings, overlay.plus(added)));
      }
      if (!added.isEmpty()) {
        folder.writeVariants(
            Stream.concat(file.lines().stream(), added.stream().map(VariantFile::line)).toList());
      }
      return added;
    }
  }

  /** Lines for a new word, with weights that count from its likeliest pronunciation. */
  static List<Variant> guesses(String word, List<Pronunciation> ways, String evidence) {
    List<Variant> lines = new ArrayList<>();
    for (Pronunciation way : ways) {
      double weight = Math.ceil(100 * (way.probability() / ways.get(0).probability())) / 100;
      lines.add(new Variant(word, new Pronunciation(way.phones(), weight), evidence));
    }
    return lines;
  }

  private String checked(String spelled, List<Pronunciation> given) throws InputException {
    String word = tools.parts.language().fold(spelled.strip());
    if (!word.matches("\\p{L}[\\p{L}\\p{M}'-]*") || !tools.parts.language().inAlphabet(word)) {
      throw new InputException(
          "\""
              + spelled
              + "\" is not one word in the letters of this language; spell it as it is spoken, and add a phrase word by word");
    }
    Hmms hmms = tools.parts.acoustic().hmms();
    for (Pronunciation way : given) {
      if (!Pronunciations.canSay(hmms, way)) {
        throw new InputException(
            "the model cannot say \""
                + way.text()
                + "\"; its phones are "
                + String.join(" ", hmms.phones()));
      }
    }
    return word;
  }

  private List<Pronunciation> pronounce(String word) throws IOException {
    List<Pronunciation> ways = tools.pronouncer().pronounce(word).pronunciations();
    if (ways.isEmpty()) {
      throw new InputException(
          "\"" + word + "\" cannot be said: " + tools.pronouncer().whyUnsayable(word));
    }
    return ways;
  }

  private List<Variant> hear(String word, List<Path> recordings, Overlay overlay)
      throws IOException {
    AcousticModel sounds = overlay.sounds(tools.parts);
    Function<String, List<Pronunciation>> lexicon = tools.lexiconWith(overlay);
    Cuttings cutter = new Cuttings(sounds, tools.parts.rescoring(), lexicon);
    Model model = overlay.over(tools.parts);
    List<Example> examples = new ArrayList<>();
    for (Path audio : recordings) {
      LIMIT.read(audio, sounds.settings().sampleRate(), (samples, count) -> {});
      List<Stretch> speech = AudioFeatures.ofDictation(sounds, audio);
      if (speech.stream().mapToInt(Stretch::frameCount).sum() > MAX_CLIP_FRAMES) {
        throw new InputException(audio, "this is too long; " + LIMIT.remedy());
      }
      Passage all = new Passage(List.of(word), 0, Integer.MAX_VALUE);
      List<AlignedPassage> aligned = AlignedPassage.of(List.of(all), audio, sounds, lexicon);
      if (aligned.isEmpty()) {
        throw new InputException(audio, "\"" + word + "\" is not heard in it; record it again");
      }
      cutter
          .of(audio.getFileName().toString(), aligned, model.transcribe(audio))
          .forEach(cutting -> examples.add(cutting.example()));
    }
    try (Workers workers = Workers.onAllCores()) {
      return tools.learner().weigh(examples, workers, () -> {}).choose(Habits.UNCONFIRMED);
    }
  }
}
