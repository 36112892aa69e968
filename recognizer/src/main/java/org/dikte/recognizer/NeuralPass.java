package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.features.Stretch;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.CachedScores;
import org.dikte.recognizer.joining.JoiningOptions;
import org.dikte.recognizer.joining.Joint;
import org.dikte.recognizer.joining.Judge;
import org.dikte.recognizer.lattice.Nbest;
import org.dikte.recognizer.lattice.Rescorer;
import org.dikte.recognizer.lattice.RescoringOptions;
import org.dikte.recognizer.lattice.WordGraph;
import org.dikte.recognizer.search.Grammar;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Lattice.Edge;
import org.dikte.recognizer.search.SearchOptions;

/**
 * Searches a stretch with a network's scores and with the Gaussian ones, and joins the best
 * readings of both into one lattice for the second pass. Threads may share it.
 */
final class NeuralPass {
  /**
   * A word earns a bonus, since floored scores make it cheap to pass over letters. Most frames are
   * blank, which leaves nothing to look ahead to.
   */
  static final SearchOptions OPTIONS = new SearchOptions(9, -7, 3, 40, 145, 100, 3000, 90, 0);

  /** How many readings each model proposes. */
  private static final int READINGS = 60;

  private final Listener listener;
  private final FirstPass searches;

  NeuralPass(Listener listener, Grammar grammar) {
    this.listener = listener;
    this.searches = new FirstPass(listener.units().hmms(), listener.spellings(), grammar, OPTIONS);
  }

  /**
   * Decodes a stretch and its samples, from a state of the model's grammar. Where the network hears
   * no word, there was none.
   */
  Hearing decode(Model model, Stretch stretch, float[] samples, int state) {
    float[][] logits = listener.logits(samples, model.sampleRate());
    AcousticScores letters = listener.score(logits);
    Lattice spelled = searches.decode(letters, state);
    Rescorer rescorer = SecondPass.rescorerOf(model, RescoringOptions.DEFAULT);
    WordGraph graph = rescorer.rescoreAlone(spelled);
    List<Edge> best = graph.bestPath().stream().map(WordGraph.Step::edge).toList();
    if (best.isEmpty()) {
      return Hearing.of(model, spelled);
    }
    String[] written = listener.units().letters().read(Arrays.asList(logits)).split("\\|", -1);
    List<List<Integer>> spellings = new ArrayList<>(readings(graph));
    spellings.add(0, Arrays.stream(written).map(model.words()::id).toList());
    Hmms hmms = model.acoustic().hmms();
    AcousticScores sounds = new CachedScores(model.acoustic().score(stretch), hmms.phones().size());
    Lattice sounded = model.firstPass().decode(sounds, state);
    Joint joint =
        new Joint(
            best,
            spelled.endFrame(),
            spellings,
            readings(rescorer.rescoreAlone(sounded)),
            listener.judge(letters),
            new Judge(hmms, model.pronunciations(), SearchOptions.DEFAULT, sounds));
    return Hearing.of(
        model, joint.lattice(JoiningOptions.DEFAULT), sounded, spelled, Arrays.asList(logits));
  }

  private static List<List<Integer>> readings(WordGraph graph) {
    return Nbest.of(graph, READINGS).stream().<List<Integer>>map(Nbest.Sequence::words).toList();
  }
}
