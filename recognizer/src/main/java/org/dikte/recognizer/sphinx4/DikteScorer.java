package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.decoder.scorer.Scoreable;
import edu.cmu.sphinx.decoder.scorer.SimpleAcousticScorer;
import edu.cmu.sphinx.decoder.search.Token;
import edu.cmu.sphinx.frontend.BaseDataProcessor;
import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.linguist.HMMSearchState;
import edu.cmu.sphinx.linguist.acoustic.HMM;
import edu.cmu.sphinx.linguist.acoustic.HMMPosition;
import edu.cmu.sphinx.linguist.acoustic.HMMState;
import edu.cmu.sphinx.linguist.acoustic.LeftRightContext;
import edu.cmu.sphinx.linguist.acoustic.Unit;
import edu.cmu.sphinx.util.LogMath;
import edu.cmu.sphinx.util.props.PropertySheet;
import java.util.IdentityHashMap;
import java.util.List;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;

/**
 * Dikte's vector scorer under Sphinx4's own search. Its model must be compiled from the one that
 * Sphinx4 has loaded. States that hide their HMM, as those of the phone look-ahead do, are still
 * scored by Sphinx4.
 */
public final class DikteScorer extends SimpleAcousticScorer implements ModelComponent {
  private static final float SPHINX_LOG_PER_UNIT =
      LogMath.getLogMath().lnToLog(1) / AcousticScores.UNITS_PER_NAT;

  private final IdentityHashMap<HMMState, Senone> senones = new IdentityHashMap<>();
  private AcousticModel model;
  private Frames frames = new Frames();
  private @Nullable AcousticScores scores;

  private record Senone(int phone, int number) {}

  /** For Sphinx4's XML, which goes on to call {@link #newProperties}. */
  @SuppressWarnings("NullAway.Init")
  public DikteScorer() {}

  public DikteScorer(BaseDataProcessor frontEnd, AcousticModel model) {
    super(frontEnd, null);
    this.model = model;
  }

  @Override
  public void newProperties(PropertySheet properties) {
    super.newProperties(properties);
    model = ModelComponent.read(properties, ModelFolder::readAcoustic);
    senones.clear();
  }

  @Override
  public void startRecognition() {
    super.startRecognition();
    frames = new Frames();
    scores = null;
  }

  @Override
  protected <T extends Scoreable> @Nullable T doScoring(List<T> items, Data data) {
    frames.add(data);
    if (scores == null) {
      scores = model.score(frames);
    }
    T best = null;
    for (T item : items) {
      if (item instanceof Token token && token.getSearchState() instanceof HMMSearchState state) {
        Senone senone = senones.computeIfAbsent(state.getHMMState(), this::find);
        int score = scores.score(frames.frameCount() - 1, 1L << senone.phone())[senone.number()];
        credit(token, score * SPHINX_LOG_PER_UNIT, data);
      } else {
        item.calculateScore(data);
      }
      if (best == null || item.getScore() > best.getScore()) {
        best = item;
      }
    }
    return best;
  }

  /** Does what {@link Token#calculateScore} does. Only normalising can set the acoustic score. */
  private static void credit(Token token, float acousticScore, Data data) {
    float total = token.getScore() + acousticScore;
    token.normalizeScore(token.getAcousticScore() - acousticScore);
    token.setScore(total);
    token.setData(data);
  }

  private Senone find(HMMState state) {
    Hmms hmms = model.hmms();
    HMM hmm = state.getHMM();
    int phone = phone(hmm.getUnit());
    int number;
    if (hmm.getUnit().getContext() instanceof LeftRightContext context
        && hmm.getPosition() != HMMPosition.UNDEFINED) {
      Hmms.Position position = Hmms.Position.valueOf(hmm.getPosition().name());
      number =
          hmms.hmm(
              position,
              phone,
              neighbour(context.getLeftContext()),
              neighbour(context.getRightContext()));
    } else {
      // No triphone is trained next to a noise, so there the table has the plain phone.
      long noises = hmms.fillerPhones() & ~(1L << hmms.silence());
      int noise = noises == 0 ? hmms.silence() : Long.numberOfTrailingZeros(noises);
      number = hmms.hmm(Hmms.Position.INTERNAL, phone, noise, noise);
    }
    return new Senone(phone, hmms.senone(number, state.getState()));
  }

  private int neighbour(Unit @Nullable [] context) {
    return context == null || context.length == 0 ? model.hmms().silence() : phone(context[0]);
  }

  private int phone(Unit unit) {
    int phone = model.hmms().phones().indexOf(unit.getName());
    if (phone < 0) {
      throw new IllegalStateException(
          "Dikte's model lacks the phone "
              + unit.getName()
              + "; give both the same acoustic model");
    }
    return phone;
  }
}
