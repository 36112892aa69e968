package org.dikte.reports.proofreading.sounds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The cheapest way to match the phones that were meant with those that were heard. */
public final class PhoneAlignment {
  /** On one side of a link, for a phone that was lost or added. */
  public static final int NOTHING = -1;

  /** The cost of hearing one phone for another. Either may be {@link #NOTHING}. */
  @FunctionalInterface
  public interface Costs {
    double of(int meant, int heard);
  }

  /** Two phones, either of which may be {@link #NOTHING}. */
  public record Link(int meant, int heard, double cost) {}

  private PhoneAlignment() {}

  public static List<Link> of(int[] meant, int[] heard, Costs costs) {
    Link[][] last = new Link[meant.length + 1][heard.length + 1];
    double[][] totals = new double[meant.length + 1][heard.length + 1];
    for (int i = 0; i <= meant.length; i++) {
      for (int j = i == 0 ? 1 : 0; j <= heard.length; j++) {
        totals[i][j] = Double.POSITIVE_INFINITY;
        // The three moves: both sides advance, only the meant one, or only the heard one.
        for (int move = 0; move < 3; move++) {
          int fromI = move == 2 ? i : i - 1;
          int fromJ = move == 1 ? j : j - 1;
          if (fromI >= 0 && fromJ >= 0) {
            int one = fromI < i ? meant[fromI] : NOTHING;
            int other = fromJ < j ? heard[fromJ] : NOTHING;
            double cost = costs.of(one, other);
            if (totals[fromI][fromJ] + cost < totals[i][j]) {
              totals[i][j] = totals[fromI][fromJ] + cost;
              last[i][j] = new Link(one, other, cost);
            }
          }
        }
      }
    }
    return traceBack(last, meant.length, heard.length);
  }

  private static List<Link> traceBack(Link[][] last, int meantCount, int heardCount) {
    List<Link> links = new ArrayList<>();
    int i = meantCount;
    int j = heardCount;
    while (i > 0 || j > 0) {
      Link link = last[i][j];
      links.add(link);
      i -= link.meant == NOTHING ? 0 : 1;
      j -= link.heard == NOTHING ? 0 : 1;
    }
    Collections.reverse(links);
    return links;
  }
}
