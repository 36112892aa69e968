package org.dikte.acoustic.adaptation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;

/** The statistics of all phones, for audio of one bandwidth. */
final class BandStatistics {
  private final List<PhoneStatistics> phones = new ArrayList<>();
  private final int[] firstSenones;

  BandStatistics(List<PhoneMixtures> mixtures) {
    firstSenones = new int[mixtures.size() + 1];
    for (PhoneMixtures phone : mixtures) {
      firstSenones[phones.size() + 1] = firstSenones[phones.size()] + phone.senoneCount();
      phones.add(new PhoneStatistics(phone));
    }
  }

  void add(int senone, float[] frame, float weight) {
    int found = Arrays.binarySearch(firstSenones, senone);
    int phone = found >= 0 ? found : -found - 2;
    phones.get(phone).add(senone - firstSenones[phone], frame, weight);
  }

  void add(BandStatistics other) {
    for (int phone = 0; phone < phones.size(); phone++) {
      phones.get(phone).add(other.phones.get(phone));
    }
  }

  /** Moves mixtures toward what was heard: all by regression, then each by its own frames. */
  List<PhoneMixtures> adapt(Hmms hmms, List<PhoneMixtures> mixtures, Priors priors) {
    MeanRegression regression = new MeanRegression(hmms, mixtures, phones, priors);
    MapEstimate map = new MapEstimate(priors);
    List<PhoneMixtures> adapted = new ArrayList<>();
    for (int phone = 0; phone < phones.size(); phone++) {
      adapted.add(map.adapt(mixtures.get(phone), regression.moved(phone), phones.get(phone)));
    }
    return adapted;
  }

  /** Moves mixtures toward what was heard here, and away from what was heard there. */
  List<PhoneMixtures> against(BandStatistics other, List<PhoneMixtures> mixtures) {
    return IntStream.range(0, phones.size())
        .mapToObj(
            p -> DiscriminativeMeans.move(mixtures.get(p), phones.get(p), other.phones.get(p)))
        .toList();
  }

  /** Adds what {@link #write} wrote, and says whether it had this model's shape. */
  boolean addFrom(BinaryReader in) throws InputException {
    boolean fits = in.readInt() == phones.size();
    for (PhoneStatistics phone : phones) {
      fits = fits && phone.addFrom(in);
    }
    return fits;
  }

  void write(BinaryWriter out) throws IOException {
    out.writeInt(phones.size());
    for (PhoneStatistics phone : phones) {
      phone.write(out);
    }
  }
}
