package org.dikte.acoustic.training;

import static org.dikte.acoustic.features.WholeRecording.DIMENSIONS;
import static org.dikte.acoustic.scoring.SenoneScorer.FRAMES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.adaptation.Moments;
import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.acoustic.scoring.SenoneScorer;

/**
 * The aligned frames of some recordings, sorted by senone. Threads take slices of them, so none
 * needs statistics of its own for the whole model, and sums are always taken in the same order.
 */
public final class SenoneFrames {
  private static final int SLICE_ENTRIES = 8192;

  /**
   * Beside triphones, the plain phones learn from one frame in so many. Decoders use them to look
   * ahead, and the trees' questions come from them.
   */
  private static final int MONOPHONE_STRIDE = 5;

  private static final float LEAST_SHARE = 0.01f;

  private final Draft model;
  private final List<Occupancy> aligned;

  /** The entries of senone {@code s} are those from {@code starts[s]} to {@code starts[s + 1]}. */
  private final int[] starts;

  private final int[] recordings;
  private final int[] frames;
  private final float[] shares;

  /** A run of entries. */
  public record Slice(int from, int to) {}

  public SenoneFrames(Draft model, List<Occupancy> aligned) {
    this.model = model;
    this.aligned = aligned;
    starts = new int[model.senoneCount() + 1];
    aligned.forEach(this::count);
    Arrays.parallelPrefix(starts, Integer::sum);
    recordings = new int[starts[model.senoneCount()]];
    frames = new int[recordings.length];
    shares = new float[recordings.length];
    int[] next = starts.clone();
    for (int recording = 0; recording < aligned.size(); recording++) {
      place(recording, next);
    }
  }

  public List<Slice> slices() {
    List<Slice> slices = new ArrayList<>();
    for (int from = 0; from < frames.length; from += SLICE_ENTRIES) {
      slices.add(new Slice(from, Math.min(from + SLICE_ENTRIES, frames.length)));
    }
    return slices;
  }

  /** What the Gaussians of each senone hear in a slice. Any thread may call this. */
  public Map<Integer, Moments> hear(Slice slice) {
    Map<Integer, Moments> heard = new LinkedHashMap<>();
    SenoneScorer scorer = new SenoneScorer(DIMENSIONS);
    for (int senone = 0; senone < model.senoneCount(); senone++) {
      int from = Math.max(slice.from(), starts[senone]);
      int to = Math.min(slice.to(), starts[senone + 1]);
      if (from < to) {
        heard.put(senone, hear(model.senones.get(senone), from, to, scorer));
      }
    }
    return heard;
  }

  private Moments hear(SenoneMixture mixture, int from, int to, SenoneScorer scorer) {
    int size = mixture.size();
    Moments moments = new Moments(size, DIMENSIONS);
    float[][] batch = new float[FRAMES][DIMENSIONS];
    float[] parts = new float[FRAMES * size];
    Arrays.fill(parts, 1);
    for (int first = from; first < to; first += FRAMES) {
      int count = Math.min(FRAMES, to - first);
      for (int lane = 0; lane < count; lane++) {
        aligned.get(recordings[first + lane]).speech.copyFrame(frames[first + lane], batch[lane]);
      }
      if (size > 1) {
        scorer.load(batch);
        scorer.share(mixture, parts);
      }
      for (int lane = 0; lane < count; lane++) {
        for (int gaussian = 0; gaussian < size; gaussian++) {
          float share = shares[first + lane] * parts[lane * size + gaussian];
          if (share >= LEAST_SHARE) {
            moments.add(gaussian, share, batch[lane], 0);
          }
        }
      }
    }
    return moments;
  }

  private void count(Occupancy occupancy) {
    for (int i = 0; i < occupancy.size; i++) {
      int senone = occupancy.senones[i];
      starts[senone + 1]++;
      if (teachesParent(senone, occupancy.frames[i])) {
        starts[model.parents[senone] + 1]++;
      }
    }
  }

  private void place(int recording, int[] next) {
    Occupancy occupancy = aligned.get(recording);
    for (int i = 0; i < occupancy.size; i++) {
      int senone = occupancy.senones[i];
      int frame = occupancy.frames[i];
      put(next[senone]++, recording, frame, occupancy.shares[i]);
      if (teachesParent(senone, frame)) {
        put(next[model.parents[senone]]++, recording, frame, occupancy.shares[i]);
      }
    }
  }

  private boolean teachesParent(int senone, int frame) {
    return frame % MONOPHONE_STRIDE == 0 && model.parents[senone] != senone;
  }

  private void put(int entry, int recording, int frame, float share) {
    recordings[entry] = recording;
    frames[entry] = frame;
    shares[entry] = share;
  }
}
