package org.dikte.acoustic.training;

import java.util.ArrayList;
import java.util.List;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.corpora.lexicon.Pronunciation;

/**
 * Every way to read a script, as phones: each pronunciation, with or without the optional words,
 * and with or without a pause before, between and after the words.
 */
final class PhoneGraph {
  private static final double PAUSE_BETWEEN_WORDS = 0.1;
  private static final double OPTIONAL_WORD = 0.01;

  /** A phone at one place. Both ends of the graph are silences without states. */
  static final class Link {
    final int phone;
    final Position position;
    final int firstState;
    final int stateCount;

    /** The weight of coming this way. */
    final double weight;

    final List<Link> before;

    /** A bit for each phone that may come before it, and for each that may come after. */
    long lefts;

    long rights;

    /** Its place in {@link PhoneGraph#links}. */
    int index;

    private Link(int phone, Position position, int stateCount, double weight, List<Link> before) {
      this.phone = phone;
      this.position = position;
      this.firstState = stateCount == 1 ? Hmms.STATES / 2 : 0;
      this.stateCount = stateCount;
      this.weight = weight;
      this.before = before;
    }
  }

  /** Each comes after all that may precede it. */
  final List<Link> links = new ArrayList<>();

  private final PhoneSet phones;
  private final boolean shortPauses;

  /**
   * Lays out a script.
   *
   * @param shortPauses whether a pause between words may also be the middle state of silence alone,
   *     and so as short as one frame
   */
  PhoneGraph(Script script, PhoneSet phones, boolean shortPauses) {
    this.phones = phones;
    this.shortPauses = shortPauses;
    List<Link> ends = withPause(List.of(addSilence(0, 1, List.of())), false);
    for (int i = 0; i < script.words().size(); i++) {
      Script.Word word = script.words().get(i);
      List<Link> after = withPause(addWord(word, ends), i + 1 < script.words().size());
      if (word.optional()) {
        after.addAll(ends);
      }
      ends = after;
    }
    addSilence(0, 1, ends);
  }

  /** Returns the last phone of each pronunciation. */
  private List<Link> addWord(Script.Word word, List<Link> before) {
    List<Link> ends = new ArrayList<>();
    for (Pronunciation variant : word.pronunciations()) {
      List<String> said = variant.phones();
      double weight = variant.probability() * (word.optional() ? OPTIONAL_WORD : 1);
      List<Link> previous = before;
      for (int i = 0; i < said.size(); i++) {
        int phone = phones.number(said.get(i));
        Position position = position(i, said.size());
        previous =
            List.of(add(new Link(phone, position, Hmms.STATES, i == 0 ? weight : 1, previous)));
      }
      ends.addAll(previous);
    }
    return ends;
  }

  private List<Link> withPause(List<Link> ends, boolean betweenWords) {
    double weight = betweenWords ? PAUSE_BETWEEN_WORDS : 1;
    List<Link> all = new ArrayList<>(ends);
    all.add(addSilence(Hmms.STATES, weight, ends));
    if (betweenWords && shortPauses) {
      all.add(addSilence(1, weight, ends));
    }
    return all;
  }

  private Link addSilence(int states, double weight, List<Link> before) {
    return add(new Link(phones.silence(), Position.SINGLE, states, weight, before));
  }

  private Link add(Link link) {
    for (Link previous : link.before) {
      link.lefts |= 1L << previous.phone;
      previous.rights |= 1L << link.phone;
    }
    link.index = links.size();
    links.add(link);
    return link;
  }

  private static Position position(int index, int length) {
    if (length == 1) {
      return Position.SINGLE;
    }
    if (index == 0) {
      return Position.BEGIN;
    }
    return index == length - 1 ? Position.END : Position.INTERNAL;
  }
}
