package org.dikte.corpora.text;

import org.dikte.corpora.io.InputException;

/** The sections of a pack that give a report its headings and lists. */
record LayoutRules(
    Marks marks,
    Symbol heading,
    Symbol headingWithoutColon,
    Symbol headingInMidSentence,
    Symbol item,
    Symbol bareItem,
    Symbol unmarkedItem,
    Symbol nextItem,
    String finalStop,
    String beforeHeading,
    String afterHeading,
    String beforeItem,
    String afterItem) {

  static LayoutRules of(Grammar grammar) throws InputException {
    return new LayoutRules(
        new Marks(grammar),
        grammar.symbol("heading"),
        grammar.symbol("heading without colon"),
        grammar.symbol("heading in mid sentence"),
        grammar.symbol("item"),
        grammar.symbol("bare item"),
        grammar.symbol("unmarked item"),
        grammar.symbol("next item"),
        grammar.setting("final stop"),
        grammar.setting("before a heading"),
        grammar.setting("after a heading"),
        grammar.setting("before an item"),
        grammar.setting("after an item"));
  }
}
