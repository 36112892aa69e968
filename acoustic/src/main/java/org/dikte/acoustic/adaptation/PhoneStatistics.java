package org.dikte.acoustic.adaptation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/** The statistics of one phone's mixtures. Senones are numbered within the phone. */
final class PhoneStatistics {
  /** A Gaussian this many nats behind the best has no share worth counting. */
  private static final double NEGLIGIBLE_NATS = 7;

  /** By stream. */
  final List<Moments> moments = new ArrayList<>();

  /** For each tied senone that was heard, its use of Gaussians as {@code [stream][gaussian]}. */
  final SortedMap<Integer, float[]> uses = new TreeMap<>();

  private final PhoneMixtures mixtures;
  private final List<List<Gaussian>> streams;
  private final int size;
  private final int dimensions;

  PhoneStatistics(PhoneMixtures mixtures) {
    this.mixtures = mixtures;
    this.streams = mixtures.gaussians();
    this.size = streams.get(0).size();
    this.dimensions = streams.get(0).get(0).dimensions();
    streams.forEach(stream -> moments.add(new Moments(size, dimensions)));
  }

  void add(int senone, float[] frame, float weight) {
    for (int stream = 0; stream < streams.size(); stream++) {
      double[] shares = shares(senone, stream, frame);
      for (int gaussian = 0; gaussian < size; gaussian++) {
        if (shares[gaussian] > 0) {
          float share = weight * (float) shares[gaussian];
          moments.get(stream).add(gaussian, share, frame, stream * dimensions);
          if (mixtures.isTied()) {
            usesOf(senone)[stream * size + gaussian] += share;
          }
        }
      }
    }
  }

  void add(PhoneStatistics other) {
    for (int stream = 0; stream < moments.size(); stream++) {
      moments.get(stream).add(other.moments.get(stream));
    }
    other.uses.forEach(this::addUses);
  }

  /** Adds what {@link #write} wrote, and says whether it had this phone's shape. */
  boolean addFrom(BinaryReader in) throws InputException {
    for (Moments stream : moments) {
      if (!stream.addFrom(in)) {
        return false;
      }
    }
    for (int left = in.readInt(); left > 0; left--) {
      int senone = in.readInt();
      float[] counts = in.readFloats();
      if (senone < 0
          || senone >= mixtures.senoneCount()
          || counts.length != streams.size() * size) {
        return false;
      }
      in.require(IntStream.range(0, counts.length).allMatch(i -> Moments.isCount(counts[i])));
      addUses(senone, counts);
    }
    return true;
  }

  void write(BinaryWriter out) throws IOException {
    for (Moments stream : moments) {
      stream.write(out);
    }
    out.writeInt(uses.size());
    for (Map.Entry<Integer, float[]> senone : uses.entrySet()) {
      out.writeInt(senone.getKey());
      out.writeFloats(senone.getValue());
    }
  }

  /** The posterior probability of each Gaussian, given that the senone made the frame. */
  private double[] shares(int senone, int stream, float[] frame) {
    double[] shares = new double[size];
    double best = Double.NEGATIVE_INFINITY;
    for (int gaussian = 0; gaussian < size; gaussian++) {
      float weight = mixtures.weight(senone, stream, gaussian);
      shares[gaussian] =
          weight == 0
              ? Double.NEGATIVE_INFINITY
              : Math.log(weight)
                  + streams.get(stream).get(gaussian).logDensity(frame, stream * dimensions);
      best = Math.max(best, shares[gaussian]);
    }
    double total = 0;
    for (int gaussian = 0; gaussian < size; gaussian++) {
      double behind = best - shares[gaussian];
      shares[gaussian] = behind < NEGLIGIBLE_NATS ? Math.exp(-behind) : 0;
      total += shares[gaussian];
    }
    for (int gaussian = 0; total > 0 && gaussian < size; gaussian++) {
      shares[gaussian] /= total;
    }
    return shares;
  }

  private void addUses(int senone, float[] counts) {
    float[] own = usesOf(senone);
    for (int i = 0; i < own.length; i++) {
      own[i] += counts[i];
    }
  }

  private float[] usesOf(int senone) {
    return uses.computeIfAbsent(senone, heard -> new float[streams.size() * size]);
  }
}
