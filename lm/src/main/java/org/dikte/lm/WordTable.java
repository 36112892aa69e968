package org.dikte.lm;

import it.unimi.dsi.fastutil.chars.CharArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** A growing set of numbered words that can be searched with a range of characters. */
final class WordTable {
  private final List<String> words = new ArrayList<>();
  // Word i is text[offsets[i], offsets[i + 1]): compact, since a large corpus is bound by the cache
  // misses of this search. Slots hold id + 1, with zero for a free slot.
  private final CharArrayList text = new CharArrayList();
  private final IntArrayList offsets = IntArrayList.of(0);
  private int[] slots = new int[64];

  /** The id of a word, which is added if it is new. */
  int add(String word) {
    char[] chars = word.toCharArray();
    int id = find(chars, 0, chars.length, word.hashCode());
    if (id >= 0) {
      return id;
    }
    words.add(word);
    text.addElements(text.size(), chars);
    offsets.add(text.size());
    if (words.size() * 3 > slots.length) {
      slots = new int[slots.length * 2];
      for (int old = 0; old < words.size() - 1; old++) {
        place(old);
      }
    }
    place(words.size() - 1);
    return words.size() - 1;
  }

  /** The id of chars[start, end), which has this {@link String#hashCode}, or -1. */
  int find(char[] chars, int start, int end, int hashCode) {
    int slot = Vocabulary.firstSlot(hashCode, slots.length);
    while (slots[slot] != 0 && !isSpelled(slots[slot] - 1, chars, start, end)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slots[slot] - 1;
  }

  List<String> words() {
    return words;
  }

  private boolean isSpelled(int id, char[] chars, int start, int end) {
    int offset = offsets.getInt(id);
    if (offsets.getInt(id + 1) - offset != end - start) {
      return false;
    }
    char[] all = text.elements();
    for (int i = start; i < end; i++) {
      if (all[offset++] != chars[i]) {
        return false;
      }
    }
    return true;
  }

  private void place(int id) {
    int slot = Vocabulary.firstSlot(words.get(id).hashCode(), slots.length);
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = id + 1;
  }
}
