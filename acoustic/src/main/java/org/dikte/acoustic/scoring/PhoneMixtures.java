package org.dikte.acoustic.scoring;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.dikte.acoustic.features.NarrowBand;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;

/**
 * The mixtures of all senones of one base phone, which are scored together or not at all.
 *
 * <p>Tied senones share a codebook for each feature stream, and differ in their weights, stored as
 * {@link PackedWeights} in the order {@code [stream][gaussian][senone]}. Continuous senones own
 * their Gaussians, stored with their weights in one codebook as {@code [component][senone]}.
 */
public final class PhoneMixtures {
  final Codebook[] codebooks;
  final int[] weights;
  private final int senoneCount;

  private PhoneMixtures(Codebook[] codebooks, int[] weights, int senoneCount) {
    this.codebooks = codebooks;
    this.weights = weights;
    this.senoneCount = senoneCount;
  }

  /**
   * Phonetically tied mixtures.
   *
   * @param streams the Gaussians of each stream; all streams have equally many
   * @param senoneWeights for each senone, its weights as {@code [stream][gaussian]}
   */
  public static PhoneMixtures tied(List<List<Gaussian>> streams, List<float[][]> senoneWeights) {
    Codebook[] codebooks = streams.stream().map(Codebook::of).toArray(Codebook[]::new);
    int gaussians = codebooks[0].size;
    int senones = PackedWeights.padded(senoneWeights.size());
    int[] weights = new int[codebooks.length * gaussians * senones / PackedWeights.PER_INT];
    for (int senone = 0; senone < senoneWeights.size(); senone++) {
      for (int stream = 0; stream < codebooks.length; stream++) {
        float[] row = senoneWeights.get(senone)[stream];
        for (int gaussian = 0; gaussian < row.length; gaussian++) {
          PackedWeights.set(
              weights, (stream * gaussians + gaussian) * senones + senone, row[gaussian]);
        }
      }
    }
    return new PhoneMixtures(codebooks, weights, senones);
  }

  /** Continuous mixtures, from equally many Gaussians for each senone. */
  public static PhoneMixtures continuous(List<List<Gaussian>> mixtures) {
    int senones = Kernels.padded(mixtures.size());
    Gaussian padding = mixtures.get(0).get(0).absent();
    List<Gaussian> gaussians = new ArrayList<>();
    for (int component = 0; component < mixtures.get(0).size(); component++) {
      for (int senone = 0; senone < senones; senone++) {
        gaussians.add(senone < mixtures.size() ? mixtures.get(senone).get(component) : padding);
      }
    }
    return new PhoneMixtures(new Codebook[] {Codebook.of(gaussians)}, new int[0], senones);
  }

  /** How many senone numbers this phone takes up, padding included. */
  public int senoneCount() {
    return senoneCount;
  }

  /** The Gaussians of each stream. */
  public List<List<Gaussian>> gaussians() {
    return Arrays.stream(codebooks).map(Codebook::gaussians).toList();
  }

  /** A senone's weight for a Gaussian. A continuous one has 1 for its own, and 0 for the others. */
  public float weight(int senone, int stream, int gaussian) {
    if (!isTied()) {
      return gaussian % senoneCount == senone ? 1 : 0;
    }
    int index = weightIndex(senone, stream, gaussian);
    return PackedWeights.SCALE
        * PackedWeights.unpack(weights[PackedWeights.column(index)], PackedWeights.shift(index));
  }

  /**
   * These mixtures with other Gaussians, in the order of {@link #gaussians}.
   *
   * @param senoneWeights new weights for some tied senones, as {@code [stream][gaussian]}
   */
  public PhoneMixtures with(List<List<Gaussian>> streams, Map<Integer, float[]> senoneWeights) {
    int size = streams.get(0).size();
    int[] changed = senoneWeights.isEmpty() ? weights : weights.clone();
    senoneWeights.forEach(
        (senone, row) -> {
          for (int i = 0; i < row.length; i++) {
            PackedWeights.set(changed, weightIndex(senone, i / size, i % size), row[i]);
          }
        });
    return new PhoneMixtures(
        streams.stream().map(Codebook::of).toArray(Codebook[]::new), changed, senoneCount);
  }

  /** These mixtures as they are heard through a narrow band. The weights are shared. */
  public PhoneMixtures through(NarrowBand band) {
    List<List<Gaussian>> streams = new ArrayList<>();
    for (List<Gaussian> stream : gaussians()) {
      streams.add(stream.stream().map(gaussian -> gaussian.through(band)).toList());
    }
    return with(streams, Map.of());
  }

  private int weightIndex(int senone, int stream, int gaussian) {
    return (stream * codebooks[0].size + gaussian) * senoneCount + senone;
  }

  public boolean isTied() {
    return weights.length > 0;
  }

  /**
   * The number of streams, and the dimensions of each. Phones that are scored together agree in
   * both.
   */
  public List<Integer> streamDimensions() {
    return Arrays.stream(codebooks).map(codebook -> codebook.dimensions).toList();
  }

  /** Whether these can stand in for other mixtures, given features of the right width. */
  public boolean isShapedLike(PhoneMixtures other) {
    return senoneCount == other.senoneCount
        && weights.length == other.weights.length
        && codebooks.length == other.codebooks.length
        && codebooks[0].count() == other.codebooks[0].count();
  }

  /** Whether the tables fit each other, and hold numbers that can be scored. */
  public boolean isWellFormed() {
    Codebook first = codebooks[0];
    for (Codebook codebook : codebooks) {
      if (!codebook.isWellFormed()
          || codebook.size != first.size
          || codebook.dimensions != first.dimensions
          || codebook.count() != first.count()) {
        return false;
      }
    }
    if (isTied()) {
      return senoneCount == PackedWeights.padded(senoneCount)
          && (long) weights.length * PackedWeights.PER_INT
              == (long) codebooks.length * first.size * senoneCount;
    }
    return codebooks.length == 1
        && senoneCount > 0
        && senoneCount == Kernels.padded(senoneCount)
        && first.size % senoneCount == 0;
  }

  public static PhoneMixtures read(BinaryReader in) throws IOException {
    List<Codebook> codebooks = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      codebooks.add(Codebook.read(in));
    }
    in.require(!codebooks.isEmpty());
    PhoneMixtures read =
        new PhoneMixtures(codebooks.toArray(new Codebook[0]), in.readInts(), in.readInt());
    in.require(in.isVerified() || read.isWellFormed());
    return read;
  }

  public void write(BinaryWriter out) throws IOException {
    out.writeInt(codebooks.length);
    for (Codebook codebook : codebooks) {
      codebook.write(out);
    }
    out.writeInts(weights);
    out.writeInt(senoneCount);
  }
}
