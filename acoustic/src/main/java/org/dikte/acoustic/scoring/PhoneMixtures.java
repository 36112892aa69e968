package org.dikte.acoustic.scoring;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  /** These mixtures with other means. The weights, which are most of a model, are shared. */
  public PhoneMixtures adapt(MeanTransform transform, int phone) {
    Codebook[] adapted = new Codebook[codebooks.length];
    for (int stream = 0; stream < adapted.length; stream++) {
      adapted[stream] = codebooks[stream].adapt(transform, phone, stream);
    }
    return new PhoneMixtures(adapted, weights, senoneCount);
  }

  boolean isTied() {
    return weights.length > 0;
  }

  public static PhoneMixtures read(BinaryReader in) throws IOException {
    Codebook[] codebooks = new Codebook[in.readInt()];
    for (int stream = 0; stream < codebooks.length; stream++) {
      codebooks[stream] = Codebook.read(in);
    }
    return new PhoneMixtures(codebooks, in.readInts(), in.readInt());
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
