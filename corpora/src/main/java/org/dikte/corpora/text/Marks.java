package org.dikte.corpora.text;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.text.Segment.Role;
import org.jspecify.annotations.Nullable;

/** Tells spoken punctuation and line breaks from the same words in their ordinary sense. */
final class Marks {
  private final Map<Role, Symbol> symbols = new EnumMap<>(Role.class);

  /** What each word that a recognizer may supply is written as, whatever its context. */
  private final Map<String, Segment> hidden = new HashMap<>();

  Marks(Grammar grammar) throws InputException {
    symbols.put(Role.STOP, grammar.symbol("stop"));
    symbols.put(Role.PAUSE_MARK, grammar.symbol("pause mark"));
    symbols.put(Role.COLON, grammar.symbol("colon"));
    symbols.put(Role.OPENING_MARK, grammar.symbol("opening mark"));
    symbols.put(Role.CLOSING_MARK, grammar.symbol("closing mark"));
    symbols.put(Role.LINE_BREAK, grammar.symbol("line break"));
    for (String word : grammar.pack().hiddenMarks()) {
      Segment mark = longest(Chart.ignoringContexts(grammar, Atoms.ofSpeech(List.of(word))), 1);
      if (mark == null) {
        throw new InputException("the hidden mark \"" + word + "\" has no rule; add one for it");
      }
      hidden.put(word, mark);
    }
  }

  /** The mark that starts at an atom, if one does. */
  @Nullable Segment at(Dictation dictation, int at) {
    Segment supplied = dictation.isSupplied(at) ? hidden.get(dictation.atoms().key(at)) : null;
    return supplied != null
        ? new Segment(supplied.role(), supplied.text(), at, at + 1)
        : longest(dictation.chart(), at);
  }

  private @Nullable Segment longest(Chart chart, int at) {
    Segment longest = null;
    for (Map.Entry<Role, Symbol> entry : symbols.entrySet()) {
      Match match = chart.longest(entry.getValue(), at);
      if (match != null && (longest == null || match.end() > longest.end())) {
        longest = new Segment(entry.getKey(), match.text(), at, match.end());
      }
    }
    return longest;
  }
}
