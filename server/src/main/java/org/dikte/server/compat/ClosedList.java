package org.dikte.server.compat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Corpus;
import org.dikte.lm.Interpolation;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.PhoneLoop;
import org.dikte.recognizer.Word;

/**
 * A model that knows only the words of some phrases, in any order but best in theirs. One more
 * word, {@link #UNKNOWN}, is any single phone. A string of those takes up speech that is not on the
 * list, which would otherwise be forced to the nearest word.
 */
final class ClosedList {
  static final String UNKNOWN = "[unk]";
  static final int MAX_WORDS = 10_000;
  private static final int MOST_QUOTED = 80;

  /** The probability of one more unknown phone, before it is shared among the phones. */
  private static final double UNKNOWN_SHARE = 0.4;

  /** With more unknown sound than this between two gaps, a listed word there is a chance match. */
  private static final double MOST_UNKNOWN = 0.15;

  private ClosedList() {}

  /** What such a model heard, with one {@link #UNKNOWN} for each stretch that is off the list. */
  static List<Word> screened(List<Word> heard) {
    List<Word> words = new ArrayList<>();
    for (int from = 0, to; from < heard.size(); from = to) {
      to = from + 1;
      while (to < heard.size() && heard.get(to).startMillis() == heard.get(to - 1).endMillis()) {
        to++;
      }
      List<Word> stretch = heard.subList(from, to);
      List<Word> listed = stretch.stream().filter(word -> !word.text().equals(UNKNOWN)).toList();
      if (millis(listed) >= (1 - MOST_UNKNOWN) * millis(stretch)) {
        words.addAll(listed);
      } else {
        long start = stretch.get(0).startMillis();
        long end = heard.get(to - 1).endMillis();
        words.add(new Word(UNKNOWN, start, end, 1, List.of(), Optional.empty()));
      }
    }
    return words;
  }

  private static long millis(List<Word> words) {
    return words.stream().mapToLong(word -> word.endMillis() - word.startMillis()).sum();
  }

  /**
   * Builds the model, with the sounds of a speaker's.
   *
   * @throws InputException if the list is empty or too long, or a word cannot be pronounced
   */
  static Model of(List<String> phrases, Model speaker, Pronouncer pronouncer)
      throws InputException {
    List<List<String>> sentences = sentences(phrases, speaker.language());
    Set<String> words = new TreeSet<>();
    sentences.forEach(words::addAll);
    Lexicon.Builder lexicon = Lexicon.builder().add(UNKNOWN, anyPhone(speaker.acoustic()));
    for (String word : words) {
      List<Pronunciation> said = pronouncer.pronounce(word).pronunciations();
      if (said.isEmpty()) {
        throw new InputException(
            "\""
                + StringUtils.abbreviate(word, MOST_QUOTED)
                + "\" in phrase_list cannot be said: "
                + pronouncer.whyUnsayable(word));
      }
      lexicon.add(word, said);
    }
    NgramModel bigram = bigram(sentences);
    return Model.of(
        ModelParts.compile(
            speaker.language(), speaker.acoustic(), lexicon.build(), bigram, bigram));
  }

  private static List<List<String>> sentences(List<String> phrases, LanguagePack language)
      throws InputException {
    List<List<String>> sentences = new ArrayList<>();
    int count = 0;
    for (String phrase : phrases) {
      String known = language.fold(phrase.replace(UNKNOWN, " ")).strip();
      if (!known.isEmpty()) {
        List<String> words = List.of(known.split("\\s+", -1));
        count += words.size();
        sentences.add(words);
      }
    }
    if (count == 0 || count > MAX_WORDS) {
      throw new InputException("phrase_list must have from 1 to " + MAX_WORDS + " words");
    }
    return sentences;
  }

  private static List<Pronunciation> anyPhone(AcousticModel acoustic) {
    List<String> phones = new PhoneLoop(acoustic.hmms()).inventory();
    return phones.stream()
        .map(phone -> new Pronunciation(List.of(phone), 1.0 / phones.size()))
        .toList();
  }

  private static NgramModel bigram(List<List<String>> sentences) {
    NgramModel listed = KneserNey.estimate(Corpus.of(sentences), 2);
    NgramModel unknown =
        KneserNey.estimate(Corpus.of(List.of(Collections.nCopies(100, UNKNOWN))), 1);
    return Interpolation.mergeLinearly(
        List.of(listed, unknown),
        new double[] {1 - UNKNOWN_SHARE, UNKNOWN_SHARE},
        Vocabulary.union(List.of(listed.vocabulary(), unknown.vocabulary())));
  }
}
