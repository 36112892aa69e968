package org.dikte.recognizer.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.dikte.recognizer.search.RandomTask.NO_PRUNING;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.search.Lattice.Edge;
import org.junit.jupiter.api.Test;

class SearchTest {
  private static final SearchOptions NARROW = new SearchOptions(2, 1, 0.5, 3, 40, 30, 25, 20, 0.2);

  @Property(tries = 12, seed = "1")
  void dictationFindsTheBestPath(@ForAll long seed, @ForAll boolean trigram) {
    var task = new RandomTask(seed, 8, true);
    NgramModel model = trigram ? KneserNey.estimate(task.corpus, 3) : task.bigram;
    assertExact(task, task.pronunciations, new NgramGrammar(model, 0), model.startState());
  }

  @Property(tries = 8, seed = "2")
  void addedWordsAndVariantsAreSearchedToo(@ForAll long seed) {
    var task = new RandomTask(seed, 8, true);
    Pronunciations more =
        task.pronunciations
            .with(task.hmms, task.words[0], task.randomVariants())
            .with(task.hmms, task.bigram.vocabulary().size(), task.randomVariants());
    assertExact(task, more, new NgramGrammar(task.bigram, 1), task.bigram.startState());
  }

  @Property(tries = 6, seed = "6")
  void aWordWithManyPronunciationsIsSearchedInFull(@ForAll long seed) {
    var task = new RandomTask(seed, 9, true);
    Pronunciations many = task.pronunciations;
    for (int i = 0; i < 12; i++) {
      many = many.with(task.hmms, task.words[0], task.randomVariants());
    }

    assertExact(task, many, SlotGrammar.oneOf(task.words[0]), SlotGrammar.START);
    assertExact(task, many, new NgramGrammar(task.bigram, 0), task.bigram.startState());
  }

  @Property(tries = 12, seed = "3")
  void wordListsAndLoopsFindTheBestPath(@ForAll long seed) {
    var isolated = new RandomTask(seed, 14, true);
    assertExact(
        isolated, isolated.pronunciations, SlotGrammar.oneOf(isolated.words), SlotGrammar.START);
    var loop = new RandomTask(seed, 10, true);
    assertExact(loop, loop.pronunciations, SlotGrammar.loop(loop.words), SlotGrammar.START);
  }

  @Property(tries = 8, seed = "4")
  void forcedAlignmentFindsTheBestPath(@ForAll long seed) {
    var task = new RandomTask(seed, 21, true);
    assertExact(
        task,
        task.pronunciations,
        SlotGrammar.sequence(task.words[1], task.words[0]),
        SlotGrammar.START);
  }

  @Test
  void wordsThatDoNotFitTheAudioLeaveTheAlignmentIncomplete() {
    var task = new RandomTask(1, 7, true);
    var search =
        new Search(task.hmms, task.pronunciations, SlotGrammar.sequence(task.words), NO_PRUNING);
    assertThat(search.decode(task, SlotGrammar.START).complete()).isFalse();
  }

  @Property(tries = 12, seed = "5")
  void whatWasSearchedBeforeChangesNothing(@ForAll long seed) {
    var task = new RandomTask(seed, 80, true);
    Search used = narrow(task);
    used.decode(new RandomTask(seed + 1, 200, true), NgramModel.EMPTY_STATE);

    Lattice fresh = narrow(task).decode(task, task.bigram.startState());
    assertThat(used.decode(task, task.bigram.startState())).isEqualTo(fresh);
    assertThat(fresh.edges()).extracting(Edge::end).contains(fresh.endFrame());
  }

  @Test
  void framesAreSearchedWithoutAllocating() {
    var task = new RandomTask(7, 2000, true);
    int[][] frames = new int[task.frameCount()][];
    Arrays.setAll(frames, frame -> task.score(frame, -1));
    var stored =
        new AcousticScores() {
          @Override
          public int frameCount() {
            return frames.length;
          }

          @Override
          public int[] score(int frame, long phones) {
            return frames[frame];
          }
        };
    var threads = ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
    Search search = narrow(task);
    search.decode(stored, NgramModel.EMPTY_STATE);
    search.start(NgramModel.EMPTY_STATE);

    long before = threads.getCurrentThreadAllocatedBytes();
    search.advance(stored);
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(frames.length);
  }

  private static Search narrow(RandomTask task) {
    return new Search(task.hmms, task.pronunciations, new NgramGrammar(task.bigram, 0), NARROW);
  }

  private static void assertExact(
      RandomTask task, Pronunciations words, Grammar grammar, int start) {
    var expected = new ExhaustiveSearch(task, words, grammar, start).scores;
    Lattice found = new Search(task.hmms, words, grammar, NO_PRUNING).decode(task, start);

    List<Integer> said =
        found.bestPath().stream().filter(edge -> !edge.isFiller()).map(Edge::word).toList();
    assertThat(found.complete()).isTrue();
    assertThat(found.score())
        .isEqualTo(Collections.max(expected.values()))
        .isEqualTo(expected.get(said));
  }
}
