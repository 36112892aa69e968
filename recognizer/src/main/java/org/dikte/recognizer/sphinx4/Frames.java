package org.dikte.recognizer.sphinx4;

import static org.dikte.acoustic.features.FeatureSettings.FRAME_MILLIS;

import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.frontend.DoubleData;
import edu.cmu.sphinx.frontend.FloatData;
import edu.cmu.sphinx.frontend.util.DataUtil;
import java.util.ArrayList;
import java.util.List;
import org.dikte.acoustic.features.Features;

/** The feature frames that a Sphinx4 front end has given for one utterance. */
final class Frames implements Features {
  /** Sphinx4's delta stage starts an utterance with frames left over from the one before. */
  private static final int STALE_FRAMES = 3;

  private final List<FloatData> frames = new ArrayList<>();

  void add(Data frame) {
    frames.add(
        frame instanceof DoubleData doubles
            ? DataUtil.DoubleData2FloatData(doubles)
            : (FloatData) frame);
  }

  /** Turns a time since the first frame into a time in the front end's stream. */
  long inStream(long millis) {
    int frame = Math.min(Math.max((int) (millis / FRAME_MILLIS), STALE_FRAMES), frames.size() - 1);
    return frames.get(frame).getCollectTime() + millis - (long) frame * FRAME_MILLIS;
  }

  long endMillis() {
    return inStream((long) frames.size() * FRAME_MILLIS);
  }

  @Override
  public int frameCount() {
    return frames.size();
  }

  @Override
  public int dimensions() {
    return frames.get(0).getValues().length;
  }

  @Override
  public void copyFrame(int frame, float[] into) {
    System.arraycopy(frames.get(frame).getValues(), 0, into, 0, into.length);
  }
}
