package org.dikte.reports.proofreading;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gestalt pattern matching (Ratcliff and Metzener, 1988): the longest run that two texts share is
 * kept, and then the same is done to the left and to the right of it.
 */
public final class Gestalt {
  /** A part of both texts: the transcript's words in one range, and the report's in another. */
  private record Block(int from, int to, int reportFrom, int reportTo) {}

  private Gestalt() {}

  /** The places of the transcript's words that the report keeps. Of equal runs, the last wins. */
  public static BitSet kept(List<String> transcript, List<String> report) {
    Map<String, IntList> places = new HashMap<>();
    for (int place = 0; place < report.size(); place++) {
      places.computeIfAbsent(report.get(place), word -> new IntArrayList()).add(place);
    }
    BitSet kept = new BitSet();
    Deque<Block> open = new ArrayDeque<>();
    open.push(new Block(0, transcript.size(), 0, report.size()));
    while (!open.isEmpty()) {
      Block block = open.pop();
      Block run = longestRun(transcript, places, block);
      if (run.to > run.from) {
        kept.set(run.from, run.to);
        open.push(new Block(block.from, run.from, block.reportFrom, run.reportFrom));
        open.push(new Block(run.to, block.to, run.reportTo, block.reportTo));
      }
    }
    return kept;
  }

  /** The last one, since of words that are said twice it is the first try that goes. */
  private static Block longestRun(List<String> transcript, Map<String, IntList> places, Block in) {
    Block longest = new Block(0, 0, 0, 0);
    Int2IntOpenHashMap lengths = new Int2IntOpenHashMap();
    for (int at = in.from; at < in.to; at++) {
      Int2IntOpenHashMap next = new Int2IntOpenHashMap();
      IntList matches = places.getOrDefault(transcript.get(at), IntList.of());
      for (int i = 0; i < matches.size(); i++) {
        int place = matches.getInt(i);
        if (place >= in.reportFrom && place < in.reportTo) {
          int length = lengths.get(place - 1) + 1;
          next.put(place, length);
          if (length >= longest.to - longest.from) {
            longest = new Block(at + 1 - length, at + 1, place + 1 - length, place + 1);
          }
        }
      }
      lengths = next;
    }
    return longest;
  }
}
