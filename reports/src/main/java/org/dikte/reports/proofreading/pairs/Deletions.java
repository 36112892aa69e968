package org.dikte.reports.proofreading.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.Pair;

/** Plants in clean texts the kinds of sentence that a reader deletes before signing. */
public final class Deletions {
  private static final double CHANCE = 0.08;
  private static final int SHORTEST = 4;
  private static final long SEED = 1;

  /** A kind of deleted sentence. */
  public enum Kind {
    /** Talk that is no part of the report. */
    ASIDE,
    /** The first words of the next sentence. */
    FALSE_START,
    /** A sentence of another report. */
    STRAY
  }

  private final List<Manuscript> texts;
  private final List<String> asides;
  private final Random random = new Random(SEED);

  /** Each aside is a sentence with its mark. */
  public Deletions(List<Manuscript> texts, List<String> asides) {
    this.texts = texts.stream().filter(text -> !text.tokens().isEmpty()).toList();
    this.asides = asides;
  }

  /** The asides that come with a language. */
  public static List<String> asides(LanguagePack language) throws IOException {
    TextFile file = new TextFile(language.resolve("asides.txt"), UTF_8);
    return Sections.read(file).lines("asides").stream().map(Sections.Line::text).toList();
  }

  /** A pair for each text, with sentences of these kinds put before some of its own. */
  public List<Pair> plant(List<Kind> kinds) {
    List<Pair> pairs = new ArrayList<>();
    for (Manuscript text : texts) {
      StringBuilder planted = new StringBuilder();
      for (Sentence sentence : text.sentences()) {
        if (sentence.length() >= SHORTEST && random.nextDouble() < CHANCE) {
          planted.append(sentence(pick(kinds), text, sentence));
        }
        planted.append(text.textOf(sentence));
      }
      pairs.add(new Pair("deletions", planted.toString(), text.text()));
    }
    return pairs;
  }

  private String sentence(Kind kind, Manuscript text, Sentence next) {
    return switch (kind) {
      case ASIDE -> pick(asides) + " ";
      case FALSE_START -> opening(text, next, random.nextInt(2, next.length() - 1));
      case STRAY -> stray(text);
    };
  }

  private String stray(Manuscript own) {
    Manuscript other = pick(texts);
    List<Sentence> whole = other.sentences().stream().filter(s -> s.length() >= SHORTEST).toList();
    if (whole.isEmpty() || other.text().equals(own.text())) {
      return "";
    }
    Sentence sentence = pick(whole);
    return opening(other, sentence, sentence.length());
  }

  private static String opening(Manuscript text, Sentence sentence, int tokens) {
    int start = text.tokens().get(sentence.from()).start();
    return text.text().substring(start, text.tokens().get(sentence.from() + tokens - 1).end())
        + ". ";
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
