package org.dikte.acoustic.training;

import java.util.Arrays;

/** The alignment of one recording: which states share each frame, and by how much. */
public final class Occupancy {
  final Speech speech;

  /** The number of entries. Each is one state's share in one frame. */
  int size;

  int[] frames;
  int[] contexts;
  int[] senones;
  float[] shares;

  /** For each monophone state: the frames spent in it, and how often it was left. */
  final float[] visits;

  final float[] exits;

  double logLikelihood;

  Occupancy(Speech speech, Draft model) {
    this.speech = speech;
    int capacity = speech.frameCount() * 3 / 2 + 1;
    frames = new int[capacity];
    contexts = new int[capacity];
    senones = new int[capacity];
    shares = new float[capacity];
    visits = new float[model.stays.length];
    exits = new float[model.stays.length];
  }

  public Speech speech() {
    return speech;
  }

  /** In nats, over all paths that the beam kept. */
  public double logLikelihood() {
    return logLikelihood;
  }

  void add(int frame, int context, int senone, float share) {
    if (size == frames.length) {
      frames = Arrays.copyOf(frames, 2 * size);
      contexts = Arrays.copyOf(contexts, 2 * size);
      senones = Arrays.copyOf(senones, 2 * size);
      shares = Arrays.copyOf(shares, 2 * size);
    }
    frames[size] = frame;
    contexts[size] = context;
    senones[size] = senone;
    shares[size++] = share;
    visits[Contexts.monophoneState(context)] += share;
  }
}
