package org.dikte.corpora.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.text.FormattedText.Repair;
import org.dikte.corpora.text.Segment.Role;

/** Turns the words of a dictation into report text, in time linear in its length. Thread-safe. */
public final class Formatter {
  /** With fewer spoken stops than this, they are more likely misheard words than a habit. */
  private static final int MAX_WORDS_PER_STOP = 60;

  private final Grammar grammar;
  private final Symbol unwritten;
  private final Repairs repairs;
  private final LayoutRules layout;
  private final Phrases phrases;

  /**
   * A formatter with the pack's own style.
   *
   * @throws UncheckedIOException around an {@link InputException} if a rule is faulty
   */
  public Formatter(LanguagePack pack) {
    this(pack, Sections.NONE);
  }

  /**
   * A formatter in which the rules of a site's style file come before those of the pack.
   *
   * @throws UncheckedIOException around an {@link InputException} if a rule is faulty
   */
  public Formatter(LanguagePack pack, TextFile style) throws IOException {
    this(pack, Sections.read(style));
  }

  private Formatter(LanguagePack pack, Sections style) {
    grammar = new Grammar(pack, style.followedBy(pack.sections()), Direction.TO_WRITING);
    try {
      unwritten = grammar.symbol("unwritten");
      repairs = new Repairs(grammar);
      layout = LayoutRules.of(grammar);
      phrases = new Phrases(grammar);
      requireEffect(style);
    } catch (InputException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Formats words that are separated by white space. */
  public FormattedText format(String spokenLine) {
    List<Token> tokens = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= spokenLine.length(); at++) {
      if (at == spokenLine.length() || Atoms.isSpace(spokenLine.charAt(at))) {
        if (at > start) {
          tokens.add(new Token(spokenLine.substring(start, at), false));
        }
        start = at + 1;
      }
    }
    return format(tokens);
  }

  public FormattedText format(List<Token> tokens) {
    Dictation heard = Dictation.of(tokens, grammar);
    BitSet dropped = unwrittenAtoms(heard);
    List<Repair> applied = repairs.find(heard, dropped);
    Dictation meant = heard.without(dropped);
    Page page = new Page(grammar.pack().locale());
    for (Segment found : Layout.of(meant, layout, speaksPunctuation(meant))) {
      List<Segment> written =
          found.role() == Role.WORD
              ? phrases.write(meant, found.start(), found.end())
              : List.of(found);
      for (Segment segment : written) {
        page.add(segment, meant.tokens(segment.start(), segment.end()));
      }
    }
    return page.finish(applied);
  }

  /** The words that the rules listen for: marks, numbers, units, headings and the like. */
  public Set<String> spokenWords() {
    return Set.copyOf(grammar.spokenWords());
  }

  /** Whether the speaker ends sentences with spoken marks. Give it no supplied ones. */
  public boolean speaksPunctuation(List<String> words) {
    List<Token> tokens = new ArrayList<>(words.size());
    for (String word : words) {
      tokens.add(new Token(word, false));
    }
    return speaksPunctuation(Dictation.of(tokens, grammar));
  }

  private boolean speaksPunctuation(Dictation dictation) {
    int words = dictation.atoms().end() - 1;
    long stops = 0;
    for (int at = 1; at <= words && stops * MAX_WORDS_PER_STOP < words; at++) {
      Segment mark = dictation.isSupplied(at) ? null : layout.marks().at(dictation, at);
      if (mark != null && mark.role() == Role.STOP) {
        stops++;
      }
    }
    return stops > 0 && stops * MAX_WORDS_PER_STOP >= words;
  }

  /** Refuses the lines of a style that would silently do nothing. */
  private void requireEffect(Sections style) throws InputException {
    for (String section : style.names()) {
      for (Sections.Line line : style.lines(section)) {
        if (!grammar.uses(section)) {
          throw line.error("no rule uses [" + section + "]; check its name");
        }
        if (RuleLine.isOnlySpoken(line)) {
          throw line.error(RuleLine.FORM);
        }
      }
    }
  }

  private BitSet unwrittenAtoms(Dictation dictation) {
    BitSet atoms = new BitSet();
    for (int at = 1; at < dictation.atoms().end(); at++) {
      Match match = dictation.chart().longest(unwritten, at);
      if (match != null) {
        atoms.set(at, match.end());
      }
    }
    return atoms;
  }
}
