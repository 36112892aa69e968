package org.dikte.learning.profile;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.AdaptationStatistics;
import org.dikte.acoustic.adaptation.Priors;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.search.Pronunciations;

/** A profile in the making: it takes lessons, and its overlay follows. Nothing is written. */
final class Course {
  /** Lessons are mined this much at a time, so that time and memory grow only in step with them. */
  private static final Duration BATCH = Duration.ofMinutes(15);

  private final Toolkit tools;
  private final Jobs jobs;
  private final Lessons store;
  private final Set<Part> parts;
  private final Set<String> reviewed;
  private final AdaptationStatistics statistics;
  private final List<Lesson> taken = new ArrayList<>();
  private final List<Variant> newWords = new ArrayList<>();
  private final List<Variant> variants = new ArrayList<>();
  private Overlay overlay;
  private ReadingTrial trial;

  /**
   * What a course starts from.
   *
   * @param lessons those that the overlay and the statistics have been learned from
   * @param reviewed the words that must be left alone
   */
  record Start(
      Overlay overlay,
      AdaptationStatistics statistics,
      ReadingTrial trial,
      List<Lesson> lessons,
      Set<String> reviewed) {}

  Course(Toolkit tools, Jobs jobs, Lessons store, Set<Part> parts, Start start) {
    this.tools = tools;
    this.jobs = jobs;
    this.store = store;
    this.parts = parts;
    this.reviewed = start.reviewed();
    this.statistics = start.statistics();
    this.overlay = start.overlay();
    this.trial = start.trial();
    taken.addAll(start.lessons());
  }

  /**
   * Pronunciations come before sounds: frames that were aligned with the wrong phones would bend
   * those phones toward the mistake. But a strange voice aligns roughly and has most of its words
   * missed, so a first, stiff estimate of it comes before both. A lesson whose audio is gone gives
   * only its text.
   */
  void take(List<Lesson> lessons) throws IOException {
    for (List<Lesson> rest = lessons; !rest.isEmpty(); ) {
      List<Lesson> batch = Lesson.first(rest, BATCH);
      rest = rest.subList(batch.size(), rest.size());
      if (parts.contains(Part.NEW_WORDS)) {
        addNewWords(batch);
      }
      if (parts.contains(Part.ADAPTATION) && overlay.adaptation().isEmpty()) {
        adapt(audible(batch), new AdaptationStatistics(tools.parts.acoustic()), Priors.VOICE_ONLY);
      }
      if (parts.contains(Part.VARIANTS)) {
        addVariants(audible(batch));
      }
      if (parts.contains(Part.ADAPTATION)) {
        adapt(audible(batch), statistics, Priors.SPEAKER);
      }
      taken.addAll(batch);
    }
    if (parts.contains(Part.LANGUAGE_MODEL) && !lessons.isEmpty()) {
      List<List<String>> texts = taken.stream().map(this::units).toList();
      overlay = overlay.with(PersonalModel.estimate(texts, tools.parts.rescoring()));
    }
  }

  Overlay overlay() {
    return overlay;
  }

  AdaptationStatistics statistics() {
    return statistics;
  }

  ReadingTrial trial() {
    return trial;
  }

  List<Variant> newWords() {
    return newWords;
  }

  List<Variant> variants() {
    return variants;
  }

  private List<String> units(Lesson lesson) {
    return lesson.words().stream().flatMap(word -> tools.units(word).stream()).toList();
  }

  private List<Lesson> audible(List<Lesson> lessons) {
    return lessons.stream().filter(store::hasAudio).toList();
  }

  private void addNewWords(List<Lesson> lessons) throws IOException {
    Set<String> met = new HashSet<>(overlay.lexicon().words());
    met.addAll(reviewed);
    List<Variant> added = new ArrayList<>();
    for (Lesson lesson : lessons) {
      for (String word : lesson.words()) {
        if (tools.listensFor(word) || !met.add(word)) {
          continue;
        }
        Pronouncer pronouncer = tools.pronouncer();
        List<Pronunciation> ways =
            tools.parts.language().inAlphabet(word)
                ? pronouncer.pronounce(word).pronunciations()
                : List.of();
        if (ways.isEmpty()) {
          jobs.observer()
              .tell(
                  lesson.id()
                      + ": \""
                      + word
                      + "\" cannot be said in this language, and is not added");
        }
        added.addAll(WordTeacher.guesses(word, ways, "new word, in " + lesson.id()));
      }
    }
    newWords.addAll(added);
    overlay = overlay.plus(added);
  }

  private void addVariants(List<Lesson> lessons) throws IOException {
    Mining mining = new Mining(tools, jobs, store::audio);
    List<Variant> found =
        mining.mine(lessons, audible(taken), overlay, word -> !reviewed.contains(word));
    if (!trial.isOver() && !reviewed.contains(VariantFile.ALL_TERMS)) {
      tryReadings(lessons, mining);
    }
    variants.addAll(found);
    overlay = overlay.plus(found);
  }

  private void tryReadings(List<Lesson> lessons, Mining mining) throws IOException {
    Optional<Pronunciations> readings = tools.readings();
    if (readings.isEmpty()) {
      return;
    }
    jobs.send(
        "Trying readings of the terms",
        new Desk(tools, overlay.forMining().with(readings.get())),
        lessons,
        lesson -> new Listening(store.audio(lesson)),
        (lesson, heard) -> trial = trial.plus(lesson, mining.heard(lesson), heard));
    if (trial.isWon()) {
      overlay = overlay.with(readings.get());
    }
  }

  private void adapt(List<Lesson> lessons, AdaptationStatistics into, Priors priors)
      throws IOException {
    AcousticModel sounds = overlay.sounds(tools.parts);
    Function<String, List<Pronunciation>> lexicon = tools.lexiconWith(overlay);
    jobs.forEach(
        "Adapting to the voice",
        lessons,
        lesson -> AlignedPassage.of(lesson.passages(), store.audio(lesson), sounds, lexicon),
        (lesson, passages) ->
            passages.forEach(one -> into.add(one.frames(), one.speech().senones())));
    if (into.frameCount() > 0) {
      overlay = overlay.with(into.estimate(priors));
    }
  }
}
