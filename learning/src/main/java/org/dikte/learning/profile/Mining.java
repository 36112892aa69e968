package org.dikte.learning.profile;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.learning.profile.Cuttings.Cutting;
import org.dikte.lexicon.variants.Contest;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Transcript;

/**
 * Learns a speaker's pronunciations from dictations: recognises them, cuts out the words that were
 * missed or in doubt, and runs the pronunciation loop on those.
 */
final class Mining {
  /** A word that is heard with less confidence than this is mined as a missed one is. */
  private static final double DOUBT = 0.9;

  private static final int EXAMPLES_PER_WORD = 5;

  /** Of each word that is not in doubt; they show which variants would steal. */
  private static final int BYSTANDERS_PER_WORD = 1;

  /** Words are aligned and mined again with their variants, which fit better each time. */
  private static final int ROUNDS = 2;

  private static final Duration WITNESSES = Duration.ofMinutes(2);

  private final Toolkit tools;
  private final Jobs jobs;
  private final Function<Lesson, Path> audio;
  private final Map<Lesson, Transcript> heard = new LinkedHashMap<>();

  Mining(Toolkit tools, Jobs jobs, Function<Lesson, Path> audio) {
    this.tools = tools;
    this.jobs = jobs;
    this.audio = audio;
  }

  /**
   * The variants to add to an overlay. One mining serves one call.
   *
   * @param earlier lessons that were mined before, and may confirm what the new ones propose
   * @param isOpen whether a word may get variants
   */
  List<Variant> mine(
      List<Lesson> lessons, List<Lesson> earlier, Overlay overlay, Predicate<String> isOpen)
      throws IOException {
    Desk desk = new Desk(tools, overlay.forMining());
    listen(lessons, desk);
    List<Cutting> cuttings = cut(lessons, overlay);
    Set<String> wanted =
        cuttings.stream()
            .filter(cutting -> cutting.confidence() < DOUBT)
            .map(Cutting::word)
            .filter(isOpen)
            .collect(toSet());
    List<Lesson> witnesses = Lesson.last(saying(earlier, lonely(cuttings, wanted)), WITNESSES);
    listen(witnesses, desk);
    cuttings.addAll(cut(witnesses, overlay));

    List<Variant> found = new ArrayList<>();
    for (int round = 1; !wanted.isEmpty(); round++) {
      List<Variant> chosen = choose(sample(cuttings, wanted), wanted, overlay.plus(found));
      found.addAll(chosen);
      wanted = round < ROUNDS ? chosen.stream().map(Variant::word).collect(toSet()) : Set.of();
      cuttings = cut(saying(List.copyOf(heard.keySet()), wanted), overlay.plus(found));
    }
    return found;
  }

  /** What was recognised in a lesson that has been mined. */
  Transcript heard(Lesson lesson) {
    return Objects.requireNonNull(heard.get(lesson));
  }

  /** Those of the words that are said in one recording only, and so need a witness. */
  private static Set<String> lonely(List<Cutting> cuttings, Set<String> words) {
    Map<String, Set<String>> recordings = new HashMap<>();
    for (Cutting cutting : cuttings) {
      recordings
          .computeIfAbsent(cutting.word(), word -> new HashSet<>())
          .add(cutting.example().recording());
    }
    recordings.values().removeIf(ids -> ids.size() > 1);
    recordings.keySet().retainAll(words);
    return recordings.keySet();
  }

  private static List<Lesson> saying(List<Lesson> lessons, Set<String> words) {
    return lessons.stream().filter(l -> l.alignedWords().anyMatch(words::contains)).toList();
  }

  private void listen(List<Lesson> lessons, Desk desk) throws IOException {
    jobs.send(
        "Finding errors", desk, lessons, lesson -> new Listening(audio.apply(lesson)), heard::put);
  }

  private List<Cutting> cut(List<Lesson> lessons, Overlay overlay) throws IOException {
    AcousticModel sounds = overlay.sounds(tools.parts);
    Function<String, List<Pronunciation>> lexicon = tools.lexiconWith(overlay);
    Cuttings cutter = new Cuttings(sounds, tools.parts.rescoring(), lexicon);
    List<Cutting> cuttings = new ArrayList<>();
    jobs.forEach(
        "Cutting out words",
        lessons,
        lesson ->
            cutter.of(
                lesson.id(),
                AlignedPassage.of(lesson.passages(), audio.apply(lesson), sounds, lexicon),
                heard(lesson)),
        (lesson, words) -> cuttings.addAll(words));
    return cuttings;
  }

  /** A few examples of each word, the least sure first. */
  private static List<Cutting> sample(List<Cutting> cuttings, Set<String> wanted) {
    Map<String, Integer> counts = new HashMap<>();
    List<Cutting> sample = new ArrayList<>();
    for (Cutting cutting :
        cuttings.stream().sorted(Comparator.comparingDouble(Cutting::confidence)).toList()) {
      int limit = wanted.contains(cutting.word()) ? EXAMPLES_PER_WORD : BYSTANDERS_PER_WORD;
      if (counts.merge(cutting.word(), 1, Integer::sum) <= limit) {
        sample.add(cutting);
      }
    }
    return sample;
  }

  private List<Variant> choose(List<Cutting> cuttings, Set<String> wanted, Overlay overlay)
      throws IOException {
    jobs.observer().begin("Trying pronunciations", 2 * cuttings.size());
    List<Contest> contests =
        tools
            .learner()
            .weigh(
                cuttings.stream().map(Cutting::example).toList(),
                jobs.workers(),
                jobs.observer()::step)
            .contests();
    return new Habits(tools.lexiconWith(overlay), tools.parts.rescoring())
        .choose(cuttings, contests, wanted);
  }
}
