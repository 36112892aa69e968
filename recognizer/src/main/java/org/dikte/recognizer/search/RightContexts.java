package org.dikte.recognizer.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.acoustic.scoring.AcousticScores;

/**
 * The copies that a word's last phone needs. A copy is an HMM and the set of following phones that
 * select it. The copies of one phone are adjacent, and end with an empty set.
 */
final class RightContexts {
  private final Hmms hmms;
  private final int phoneCount;
  private final long contexts;
  private final int[] firstCopies;
  private final IntArrayList copyHmms = new IntArrayList();
  private final LongArrayList copyPhones = new LongArrayList();

  RightContexts(Hmms hmms) {
    this.hmms = hmms;
    this.phoneCount = hmms.phones().size();
    this.contexts =
        (AcousticScores.allPhones(phoneCount) & ~hmms.fillerPhones()) | 1L << hmms.silence();
    this.firstCopies = new int[2 * phoneCount * phoneCount];
    endCopies(); // So that no phone's first copy is 0, which stands for "not made yet".
  }

  int first(Position position, int phone, int left) {
    int index = ((position == Position.SINGLE ? phoneCount : 0) + phone) * phoneCount + left;
    if (firstCopies[index] == 0) {
      firstCopies[index] = copyHmms.size();
      for (long rest = contexts; rest != 0; rest &= ~copyPhones.getLong(copyPhones.size() - 1)) {
        addCopy(position, phone, left, rest);
      }
      endCopies();
    }
    return firstCopies[index];
  }

  int hmm(int copy) {
    return copyHmms.getInt(copy);
  }

  long phones(int copy) {
    return copyPhones.getLong(copy);
  }

  /** Adds the copy for the first of the remaining phones. */
  private void addCopy(Position position, int phone, int left, long remaining) {
    int hmm = hmms.hmm(position, phone, left, Long.numberOfTrailingZeros(remaining));
    long alike = 0;
    for (long rest = remaining; rest != 0; rest &= rest - 1) {
      if (hmms.hmm(position, phone, left, Long.numberOfTrailingZeros(rest)) == hmm) {
        alike |= Long.lowestOneBit(rest);
      }
    }
    copyHmms.add(hmm);
    copyPhones.add(alike);
  }

  private void endCopies() {
    copyHmms.add(Nodes.NONE);
    copyPhones.add(0);
  }
}
