package org.dikte.recognizer;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.lm.Subwords;
import org.dikte.lm.topics.Topics;
import org.dikte.lm.topics.WordBias;
import org.dikte.recognizer.Word.Alternative;
import org.dikte.recognizer.lattice.HiddenMarks;
import org.dikte.recognizer.lattice.History;
import org.dikte.recognizer.lattice.JoinedWord;
import org.dikte.recognizer.lattice.Nbest;
import org.dikte.recognizer.lattice.Posteriors;
import org.dikte.recognizer.lattice.Rescorer;
import org.dikte.recognizer.lattice.RescoringOptions;
import org.dikte.recognizer.lattice.WordGraph;
import org.dikte.recognizer.search.Lattice;

/** Turns the lattices of one dictation into segments, in order, carrying the context across. */
final class SecondPass {
  // How a speaker's rate of filled pauses is estimated, and how much it counts.
  private static final double HESITANCY_WEIGHT = 1.5;
  private static final double USUAL_PAUSE_RATE = 0.02;
  private static final double PRIOR_PAUSES = 0.3;
  private static final int RECENT_WORDS = 200;

  private static final int MAX_ALTERNATIVES = 5;
  private static final double LEAST_ALTERNATIVE = 0.001;

  private final Options options;
  private final Rescorer rescorer;
  private final Topics topics;
  private final IntList filledPauses;
  private final List<String> context;

  /** The latest words of the first pass, which say what the dictation is about. */
  private final List<String> recent = new ArrayList<>();

  private History history;
  private long historyFrame;

  /** All that a pass carries from one segment to the next. */
  record Place(History history, long historyFrame, List<String> context, List<String> recent) {}

  /** Starts a dictation. */
  SecondPass(Model model, Options options) {
    this(model, options, spokenContext(model, options));
  }

  /** Goes on from where another pass over the same dictation stood. */
  SecondPass(Model model, Options options, Place place) {
    this(model, options, place.context());
    history = place.history();
    historyFrame = place.historyFrame();
    recent.addAll(place.recent());
  }

  private SecondPass(Model model, Options options, List<String> context) {
    Words words = model.words();
    this.options = options;
    this.filledPauses = IntList.of(words.knownIds(model.language().filledPauses()));
    this.topics = model.parts().topics();
    this.context = context;
    this.rescorer = rescorerOf(model, RescoringOptions.DEFAULT);
    this.history = rescorer.start();
  }

  private static List<String> spokenContext(Model model, Options options) {
    return options.context().isBlank()
        ? List.of()
        : new Verbalizer(model.language())
            .speak(options.context()).stream()
                .filter(word -> !word.mark())
                .map(SpokenWord::word)
                .toList();
  }

  static Rescorer rescorerOf(Model model, RescoringOptions options) {
    Words words = model.words();
    return new Rescorer(
        model.parts().rescoring(),
        model.personal(),
        new HiddenMarks(words.knownIds(model.language().hiddenMarks())),
        words.knownIds(model.language().filledPauses()),
        options);
  }

  Place place() {
    return new Place(history, historyFrame, context, List.copyOf(recent));
  }

  /** The id of the last word so far, or of {@code <s>}. */
  int lastWord() {
    return history.lastWord();
  }

  /** Rescores the stretch that starts at a frame of the recording. Noise gives no segment. */
  Optional<Segment> rescore(Hearing hearing, long firstFrame, Words words) {
    Lattice lattice = hearing.lattice();
    List<String> firstPass = words.unitsAlong(lattice.bestPath());
    WordGraph graph =
        rescorer.rescore(lattice, history.shifted(firstFrame - historyFrame), biasAfter(firstPass));
    history = graph.history();
    historyFrame = firstFrame;
    List<JoinedWord> path = JoinedWord.along(graph.bestPath(), words::text);
    if (path.isEmpty()) {
      return Optional.empty();
    }
    List<Map<String, Double>> posteriors = Posteriors.along(graph, path, words::text);
    List<Word> heard = new ArrayList<>();
    for (JoinedWord word : path) {
      Map<String, Double> rivals = posteriors.get(heard.size());
      heard.add(
          new Word(
              word.text(),
              (firstFrame + word.start()) * FRAME_MILLIS,
              (firstFrame + word.end()) * FRAME_MILLIS,
              Math.min(1, rivals.getOrDefault(word.text(), 0.0)),
              alternatives(word, rivals),
              word.markBefore() == HiddenMarks.NONE
                  ? Optional.empty()
                  : Optional.of(words.text(word.markBefore())),
              word.fit(lattice),
              hearing.supportAt(path, heard.size())));
    }
    return Optional.of(
        new Segment(List.copyOf(heard), nBest(graph, heard, words), Subwords.join(firstPass)));
  }

  private IntToDoubleFunction biasAfter(List<String> firstPass) {
    recent.addAll(firstPass);
    recent.subList(0, Math.max(0, recent.size() - RECENT_WORDS)).clear();
    WordBias bias = topics.bias(context, recent);
    double hesitation = log10Hesitancy();
    return word -> {
      if (filledPauses.contains(word)) {
        return hesitation;
      }
      return word < topics.vocabulary().size() ? bias.log10Shift(word) : 0;
    };
  }

  /**
   * How much more than the model's average speaker this one hesitates, or less. One pause may be a
   * mishearing.
   */
  private double log10Hesitancy() {
    int pauses = 0;
    for (String word : recent) {
      pauses += filledPauses.contains(topics.vocabulary().id(word)) ? 1 : 0;
    }
    return HESITANCY_WEIGHT
        * Math.log10(
            (Math.max(0, pauses - 1) + PRIOR_PAUSES)
                / (recent.size() * USUAL_PAUSE_RATE + PRIOR_PAUSES));
  }

  private static List<Alternative> alternatives(JoinedWord word, Map<String, Double> posteriors) {
    List<Alternative> alternatives = new ArrayList<>();
    for (Map.Entry<String, Double> other : posteriors.entrySet()) {
      if (!other.getKey().equals(word.text()) && other.getValue() >= LEAST_ALTERNATIVE) {
        alternatives.add(new Alternative(other.getKey(), Math.min(1, other.getValue())));
      }
    }
    alternatives.sort((a, b) -> Double.compare(b.confidence(), a.confidence()));
    return List.copyOf(alternatives.subList(0, Math.min(MAX_ALTERNATIVES, alternatives.size())));
  }

  /**
   * The best path leads, even where a homophone ties with it. Other units may spell the same words.
   */
  private List<Hypothesis> nBest(WordGraph graph, List<Word> heard, Words words) {
    List<String> best = new ArrayList<>();
    for (Word word : heard) {
      best.add(word.text());
    }
    List<Hypothesis> readings = new ArrayList<>(List.of(new Hypothesis(List.copyOf(best), 0)));
    if (options.nBest() > 1) {
      Set<List<String>> seen = new HashSet<>(Set.of(best));
      for (Nbest.Sequence sequence : Nbest.of(graph, options.nBest())) {
        List<String> reading =
            List.copyOf(Subwords.join(sequence.words().intStream().mapToObj(words::text).toList()));
        if (seen.add(reading) && readings.size() < options.nBest()) {
          readings.add(new Hypothesis(reading, sequence.logWeight()));
        }
      }
    }
    return List.copyOf(readings);
  }
}
