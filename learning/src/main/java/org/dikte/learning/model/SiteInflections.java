package org.dikte.learning.model;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.lexicon.subwords.Inflections;
import org.dikte.lexicon.subwords.Inflections.Inflected;
import org.dikte.lm.Interpolation;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Subwords;
import org.dikte.lm.Vocabulary;
import org.dikte.lm.WordListModel;
import org.dikte.recognizer.ModelParts;

/** Lets the stems of a site's new words take the endings that a model of sub-word units has. */
final class SiteInflections {
  /** For the site's text, and for these inflections. */
  private static final double[] WEIGHTS = {0.97, 0.03};

  private static final int MAX_INFLECTIONS = 300_000;

  private final Set<String> words;
  private final Map<List<String>, Double> inflections = new LinkedHashMap<>();

  /** Takes all the words that were chosen. A base model of whole words gives no inflections. */
  SiteInflections(ModelParts base, Set<String> words) throws IOException {
    this.words = words;
    Vocabulary known = base.firstPass().vocabulary();
    if (!Subwords.areIn(known)) {
      return;
    }
    Set<String> fresh = new TreeSet<>(words);
    fresh.removeIf(known::contains);
    for (Inflected one : Inflections.guessed(base.language(), fresh).likeliest(MAX_INFLECTIONS)) {
      List<String> units = Subwords.units(List.of(one.form().stem(), one.form().ending()));
      if (units.stream().skip(1).allMatch(known::contains)) {
        inflections.put(units, one.probability());
      }
    }
  }

  /** The chosen words, and the new stems in each of their spellings. */
  Set<String> wordsAndStems() {
    Set<String> stems = new TreeSet<>(words);
    inflections.keySet().forEach(units -> stems.add(units.get(0)));
    return stems;
  }

  /** A model of the site's text, with the inflections. */
  NgramModel addTo(NgramModel model) {
    if (inflections.isEmpty()) {
      return model;
    }
    NgramModel list = WordListModel.estimate(inflections, model.vocabulary());
    return Interpolation.merge(List.of(model, list), WEIGHTS, model.vocabulary());
  }
}
