package org.dikte.learning.training;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.corpora.archive.Passage;
import org.dikte.corpora.archive.ReportArchive;
import org.dikte.corpora.archive.ReportCleaner;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lexicon.Pronouncer;
import org.jspecify.annotations.Nullable;

/**
 * Picks sentences for speakers to read, as Arısoy and Arslan (2004) did. Each next one is the
 * sentence whose triphones, not counting those of the earlier ones, are the most frequent in the
 * whole text.
 */
public final class Prompts {
  /** A prompt is read in one breath, and is more than a heading. */
  public static final int FEWEST_WORDS = 4;

  public static final int MOST_WORDS = 16;

  /**
   * A sentence to read.
   *
   * @param newTriphones how many of its triphones no earlier prompt has
   * @param coverage the share of the text's running triphones that it and the earlier prompts have
   */
  public record Prompt(String text, int newTriphones, double coverage) {}

  /** A sentence, and what it would have added when that was last worked out. */
  private record Candidate(String text, int place, List<Triphone> triphones, long gain) {}

  /** A kind of triphone. */
  private static final class Triphone {
    /** How often the text has it; zero once a prompt does. */
    long worth;
  }

  private final Verbalizer verbalizer;
  private final Pronouncer pronouncer;
  private final Map<String, List<Pronunciation>> pronunciations = new HashMap<>();
  private final Map<List<String>, Triphone> triphones = new HashMap<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private long total;

  private Prompts(LanguagePack language, Pronouncer pronouncer) {
    this.verbalizer = new Verbalizer(language);
    this.pronouncer = pronouncer;
  }

  /**
   * The sentences of report archives, in order and with their repeats. One from which cleaning cut
   * an identifier is left out.
   *
   * @param problems is told of each file or line that cannot be read
   */
  public static List<String> sentences(
      List<Path> reports,
      @Nullable Charset encoding,
      LanguagePack language,
      Consumer<String> problems) {
    List<String> sentences = new ArrayList<>();
    BreakIterator breaks = BreakIterator.getSentenceInstance(language.locale());
    ReportArchive.read(
            reports,
            encoding,
            report ->
                ReportCleaner.clean(report.text())
                    .forEach(passage -> sentences.addAll(wholeSentences(passage, breaks))))
        .problems()
        .forEach(problems);
    return sentences;
  }

  /**
   * Up to {@code count} prompts, the worthiest first. There are fewer if they have every triphone
   * that a sentence of a readable length can add.
   */
  public static List<Prompt> choose(
      List<String> sentences, LanguagePack language, Pronouncer pronouncer, int count) {
    Map<String, Integer> repeats = new LinkedHashMap<>();
    sentences.forEach(sentence -> repeats.merge(sentence, 1, Integer::sum));
    Prompts prompts = new Prompts(language, pronouncer);
    repeats.forEach(prompts::count);
    return prompts.pick(count);
  }

  private static List<String> wholeSentences(Passage passage, BreakIterator breaks) {
    List<String> sentences = new ArrayList<>();
    for (String line : passage.text().lines().toList()) {
      breaks.setText(line);
      int start = breaks.first();
      for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
        sentences.add(line.substring(start, end).strip());
        start = end;
      }
    }
    int from = passage.startsAtGap() ? 1 : 0;
    int to = sentences.size() - (passage.endsAtGap() ? 1 : 0);
    return from < to ? sentences.subList(from, to) : List.of();
  }

  /** Counts a sentence's triphones, across its words, unless a word cannot be said. */
  private void count(String sentence, int times) {
    List<SpokenWord> words = verbalizer.speak(sentence).stream().filter(w -> !w.mark()).toList();
    List<String> phones = new ArrayList<>(List.of(PhoneSet.SILENCE));
    for (SpokenWord word : words) {
      List<Pronunciation> said =
          pronunciations.computeIfAbsent(
              word.word(), text -> pronouncer.pronounce(text).pronunciations());
      if (said.isEmpty()) {
        return;
      }
      phones.addAll(said.get(0).phones());
    }
    phones.add(PhoneSet.SILENCE);
    List<Triphone> own =
        IntStream.range(0, phones.size() - 2)
            .mapToObj(i -> List.copyOf(phones.subList(i, i + 3)))
            .map(three -> triphones.computeIfAbsent(three, first -> new Triphone()))
            .toList();
    own.forEach(triphone -> triphone.worth += times);
    total += (long) times * own.size();
    if (words.size() >= FEWEST_WORDS && words.size() <= MOST_WORDS) {
      List<Triphone> distinct = own.stream().distinct().toList();
      candidates.add(new Candidate(sentence, candidates.size(), distinct, Long.MAX_VALUE));
    }
  }

  /** Gains only ever fall, so one that is still the best when it is worked out again has won. */
  private List<Prompt> pick(int count) {
    Queue<Candidate> queue =
        new PriorityQueue<>(
            Comparator.comparingLong(Candidate::gain).reversed().thenComparing(Candidate::place));
    queue.addAll(candidates);
    List<Prompt> prompts = new ArrayList<>();
    long covered = 0;
    while (prompts.size() < count && !queue.isEmpty()) {
      Candidate best = queue.remove();
      List<Triphone> fresh = best.triphones().stream().filter(t -> t.worth > 0).toList();
      long gain = fresh.stream().mapToLong(triphone -> triphone.worth).sum();
      if (gain == best.gain()) {
        fresh.forEach(triphone -> triphone.worth = 0);
        covered += gain;
        prompts.add(new Prompt(best.text(), fresh.size(), covered / (double) total));
      } else if (gain > 0) {
        queue.add(new Candidate(best.text(), best.place(), fresh, gain));
      }
    }
    return prompts;
  }
}
