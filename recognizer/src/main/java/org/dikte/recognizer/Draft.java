package org.dikte.recognizer;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import java.util.Optional;
import java.util.function.Supplier;
import org.dikte.acoustic.features.Stretch;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a live dictation that has just ended. The Gaussian pass has heard it, and a model's
 * network can settle it: later, on any thread, or never. Until then it holds its audio.
 */
public final class Draft {
  private final long startMillis;
  private final long endMillis;
  private final Optional<Segment> heard;
  private final boolean isFinal;
  private @Nullable Supplier<Optional<Segment>> neuralPass;
  private Optional<Segment> settled;

  Draft(
      Stretch stretch, Optional<Segment> heard, @Nullable Supplier<Optional<Segment>> neuralPass) {
    this.startMillis = stretch.firstFrame() * FRAME_MILLIS;
    this.endMillis = startMillis + (long) stretch.frameCount() * FRAME_MILLIS;
    this.heard = heard;
    this.isFinal = neuralPass == null;
    this.neuralPass = neuralPass;
    this.settled = heard;
  }

  public long startMillis() {
    return startMillis;
  }

  public long endMillis() {
    return endMillis;
  }

  /** The words of the Gaussian pass, unless it heard none. */
  public Optional<Segment> heard() {
    return heard;
  }

  /** Whether the model has no network, so that {@link #settle} just gives {@link #heard}. */
  public boolean isFinal() {
    return isFinal;
  }

  /**
   * Runs the neural pass, once, and gives the final words, unless there are none after all. The
   * session may go on meanwhile, or be closed.
   */
  public synchronized Optional<Segment> settle() {
    if (neuralPass != null) {
      settled = neuralPass.get();
      neuralPass = null;
    }
    return settled;
  }
}
