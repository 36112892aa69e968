package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.text.Segment.Role;
import org.jspecify.annotations.Nullable;

/**
 * Finds the marks, headings and list items of one dictation, from left to right. They are found
 * before any phrase, so that "number one twenty five percent" is never read as 125%.
 */
final class Layout {
  private final LayoutRules rules;
  private final Dictation dictation;
  private final Chart chart;
  private final boolean punctuationSpoken;

  /** A WORD here has no text yet: it stands for all the words between two other segments. */
  private final List<Segment> segments = new ArrayList<>();

  private final Set<String> headingsSeen = new HashSet<>();
  private int itemsInSection;

  /** The last atom at which a sentence starts with a bare 2, or 0; -1 until it is needed. */
  private int lastSecondItem = -1;

  private Layout(LayoutRules rules, Dictation dictation, boolean punctuationSpoken) {
    this.rules = rules;
    this.dictation = dictation;
    this.chart = dictation.chart();
    this.punctuationSpoken = punctuationSpoken;
  }

  /** Where no punctuation is spoken, each section, item and line is closed with a full stop. */
  static List<Segment> of(Dictation dictation, LayoutRules rules, boolean punctuationSpoken) {
    Layout layout = new Layout(rules, dictation, punctuationSpoken);
    int end = dictation.atoms().end();
    for (int at = 1; at < end; ) {
      at = layout.read(at);
    }
    layout.closeSentence(end);
    return layout.segments;
  }

  /** Reads what starts at an atom, and returns the atom after it. */
  private int read(int at) {
    Segment mark = rules.marks().at(dictation, at);
    if (mark != null) {
      addMark(mark);
      return mark.end();
    }
    int end = readHeading(at);
    if (end == at) {
      end = readItem(at);
    }
    if (end > at) {
      return end;
    }
    int start = lastRole() == Role.WORD ? removeLast().start() : at;
    segments.add(new Segment(Role.WORD, "", start, at + 1));
    return at + 1;
  }

  private void addMark(Segment mark) {
    boolean supplied = dictation.isSupplied(mark.start());
    if (supplied && !lastRole().isText()) {
      return;
    }
    if (mark.role() == Role.LINE_BREAK) {
      closeSentence(mark.start());
    } else if (mark.role() != Role.OPENING_MARK && lastIsSupplied()) {
      removeLast();
    }
    segments.add(mark);
  }

  private int readHeading(int at) {
    Match heading = headingAt(at);
    if (heading == null) {
      return at;
    }
    Segment mark = rules.marks().at(dictation, heading.end());
    boolean endsHeading =
        mark != null && mark.role() != Role.LINE_BREAK && mark.role() != Role.OPENING_MARK;
    int end = mark != null && endsHeading ? mark.end() : heading.end();
    startLine(rules.beforeHeading(), at);
    segments.add(new Segment(Role.HEADING, heading.text() + rules.afterHeading(), at, end));
    headingsSeen.add(heading.text());
    itemsInSection = 0;
    return end;
  }

  private @Nullable Match headingAt(int at) {
    Match heading = chart.longest(rules.heading(), at);
    if (heading == null || lastRole() == Role.ITEM) {
      return null;
    }
    Segment mark = rules.marks().at(dictation, heading.end());
    boolean colon = mark != null && mark.role() == Role.COLON;
    if (colon && atSentenceStart()) {
      return heading;
    }
    Match guess = null;
    if (atSentenceStart() || (colon && dictation.isSupplied(heading.end()))) {
      guess = chart.longest(rules.headingWithoutColon(), at);
    } else if (colon || !punctuationSpoken) {
      guess = chart.longest(rules.headingInMidSentence(), at);
    }
    boolean found = guess != null && guess.end() == heading.end();
    return found && !headingsSeen.contains(heading.text()) ? heading : null;
  }

  private int readItem(int at) {
    Match item = chart.longest(rules.nextItem(), at);
    int number = itemsInSection + 1;
    if (item == null) {
      item = numberedItemAt(at);
      if (item == null) {
        return at;
      }
      number = numberOf(item);
    }
    startLine(rules.beforeItem(), at);
    segments.add(new Segment(Role.ITEM, number + rules.afterItem(), at, item.end()));
    itemsInSection = number;
    return item.end();
  }

  private @Nullable Match numberedItemAt(int at) {
    if (lastRole() == Role.ITEM || (punctuationSpoken && !atSentenceStart())) {
      return null;
    }
    Match item = chart.longest(rules.item(), at);
    if (item != null) {
      return numberOf(item) > 0 && (atSentenceStart() || continuesList(item)) ? item : null;
    }
    if (!atSentenceStart()) {
      return null;
    }
    item = chart.longest(rules.bareItem(), at);
    if (item != null && numberOf(item) > 0) {
      // After a label, as in "Fetuses: One.", the number is most often the value.
      return lastRole() != Role.COLON || startsList(item, at) ? item : null;
    }
    item = punctuationSpoken ? null : chart.longest(rules.unmarkedItem(), at);
    boolean expected =
        item != null && (lastRole() == Role.HEADING ? startsList(item, at) : continuesList(item));
    return expected ? item : null;
  }

  private boolean continuesList(Match item) {
    return itemsInSection > 0 && numberOf(item) == itemsInSection + 1;
  }

  private boolean startsList(Match item, int at) {
    if (lastSecondItem < 0) {
      lastSecondItem = dictation.atoms().end() - 1;
      while (lastSecondItem > 0 && !isSecondItem(lastSecondItem)) {
        lastSecondItem--;
      }
    }
    return numberOf(item) == 1 && lastSecondItem > at;
  }

  private boolean isSecondItem(int at) {
    Match item = chart.longest(rules.unmarkedItem(), at);
    return item != null && numberOf(item) == 2;
  }

  /** The number that an item's rule writes, or 0 if it writes something else. */
  private static int numberOf(Match item) {
    return Rule.Range.isNumber(item.text()) ? Integer.parseInt(item.text()) : 0;
  }

  /** Breaks the line before a heading or an item, unless the speaker has done so. */
  private void startLine(String lineBreak, int at) {
    closeSentence(at);
    if (!segments.isEmpty() && !last().text().endsWith("\n") && !lineBreak.isEmpty()) {
      segments.add(new Segment(Role.LINE_BREAK, lineBreak, at, at));
    }
  }

  private void closeSentence(int at) {
    if (lastIsSupplied() && lastRole() == Role.PAUSE_MARK) {
      removeLast();
    }
    if (!punctuationSpoken && lastRole().isText()) {
      segments.add(new Segment(Role.STOP, rules.finalStop(), at, at));
    }
  }

  private boolean atSentenceStart() {
    return lastRole().opensSentence();
  }

  private boolean lastIsSupplied() {
    return !lastRole().isText()
        && !segments.isEmpty()
        && last().start() < last().end()
        && dictation.isSupplied(last().start());
  }

  private Role lastRole() {
    return segments.isEmpty() ? Role.LINE_BREAK : last().role();
  }

  private Segment last() {
    return segments.get(segments.size() - 1);
  }

  private Segment removeLast() {
    return segments.remove(segments.size() - 1);
  }
}
