package org.dikte.acoustic.training;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dikte.acoustic.Hmms;
import org.dikte.corpora.io.InputException;

/** A language's phones and silence, numbered in the sorted order that PocketSphinx requires. */
public final class PhoneSet {
  public static final String SILENCE = Hmms.SILENCE;

  private final List<String> names;
  private final int silence;

  private PhoneSet(List<String> names) {
    this.names = names;
    this.silence = names.indexOf(SILENCE);
  }

  /** Adds silence to the phones of speech. */
  public static PhoneSet of(Collection<String> phones) throws InputException {
    SortedSet<String> sorted = new TreeSet<>(phones);
    sorted.add(SILENCE);
    if (sorted.size() > Hmms.MAX_PHONES) {
      throw new InputException(
          "there are "
              + sorted.size()
              + " phones with silence, and a model may have "
              + Hmms.MAX_PHONES
              + "; merge some");
    }
    return new PhoneSet(List.copyOf(sorted));
  }

  public List<String> names() {
    return names;
  }

  public int size() {
    return names.size();
  }

  public int silence() {
    return silence;
  }

  public int number(String phone) {
    int number = Collections.binarySearch(names, phone);
    if (number < 0) {
      throw new IllegalArgumentException("not a phone of this set: " + phone);
    }
    return number;
  }
}
