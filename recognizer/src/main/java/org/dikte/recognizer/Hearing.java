package org.dikte.recognizer;

import java.util.List;
import java.util.Optional;
import org.dikte.recognizer.ctc.Spelling;
import org.dikte.recognizer.joining.Joint;
import org.dikte.recognizer.lattice.JoinedWord;
import org.dikte.recognizer.lattice.Rescorer;
import org.dikte.recognizer.lattice.RescoringOptions;
import org.dikte.recognizer.lattice.Witness;
import org.dikte.recognizer.search.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * What the searches made of a stretch: a lattice for the second pass, and what each acoustic model
 * heard by itself, which gives the chosen words their {@link Support}.
 */
record Hearing(Lattice lattice, Witness gaussian, @Nullable Neural neural) {
  private record Neural(Listener listener, Witness witness, List<float[]> logits) {}

  /** Of the Gaussian model alone. */
  static Hearing of(Model model, Lattice lattice) {
    return new Hearing(lattice, witness(model, lattice, 0), null);
  }

  /** Of both models: their joint lattice, the Gaussian one's, and the network's with its output. */
  static Hearing of(
      Model model, Lattice joint, Lattice sounded, Lattice spelled, List<float[]> logits) {
    return new Hearing(
        joint,
        witness(model, sounded, Joint.DELAY_FRAMES),
        new Neural(model.listener(), witness(model, spelled, 0), logits));
  }

  /** The support of the word at a place of a reading. */
  Support supportAt(List<JoinedWord> reading, int place) {
    JoinedWord word = reading.get(place);
    if (neural == null) {
      return new Support(gaussian.share(word), Optional.empty());
    }
    boolean last = place == reading.size() - 1;
    Listener listener = neural.listener();
    int end = last ? lattice.endFrame() : reading.get(place + 1).start();
    List<float[]> frames = listener.between(neural.logits(), word.start(), end);
    double spelling = Spelling.logOdds(listener.units().letters(), word.text(), frames, last);
    return new Support(
        gaussian.share(word),
        Optional.of(new Support.Network(neural.witness().share(word), spelling)));
  }

  private static Witness witness(Model model, Lattice lattice, int earlyFrames) {
    Rescorer rescorer = SecondPass.rescorerOf(model, RescoringOptions.BY_SOUND);
    return new Witness(rescorer.rescoreAlone(lattice), earlyFrames);
  }
}
