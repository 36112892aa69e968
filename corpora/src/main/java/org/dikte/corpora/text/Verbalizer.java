package org.dikte.corpora.text;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.jspecify.annotations.Nullable;

/**
 * Turns written text into the words that dictate it. Words come out folded, compounds split and
 * acronyms spelled; signs that nobody says are dropped. Text that is spoken words already stays as
 * it is. Thread-safe.
 */
public final class Verbalizer {
  private final Grammar grammar;
  private final Abbreviations abbreviations;
  private final Symbol phrase;
  private final Symbol digit;
  private final @Nullable Endings endings;

  /**
   * Compiles the pack's rules.
   *
   * @throws UncheckedIOException around an {@link InputException} if a rule is faulty
   */
  public Verbalizer(LanguagePack pack) {
    grammar = new Grammar(pack, pack.sections(), Direction.TO_SPEECH);
    abbreviations = new Abbreviations(pack);
    endings = Endings.areUsedBy(pack) ? new Endings(pack) : null;
    try {
      phrase = grammar.symbol("dictated");
      digit = grammar.symbol("digit");
    } catch (InputException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Says each phrase in its usual way. */
  public List<SpokenWord> speak(String written) {
    return read(written, null);
  }

  /** Picks among the ways that people say each phrase, by the chances that the pack gives. */
  public List<SpokenWord> speak(String written, RandomGenerator random) {
    return read(written, random);
  }

  private List<SpokenWord> read(String written, @Nullable RandomGenerator random) {
    Atoms atoms = Atoms.ofWriting(written.strip(), grammar.pack());
    Chart chart = new Chart(grammar, atoms, random);
    List<SpokenWord> words = new ArrayList<>(atoms.end());
    for (int at = 1; at < atoms.end(); ) {
      Match match =
          atoms.continuesNumber(at) ? chart.longest(digit, at) : phraseAt(chart, atoms, at);
      if (match != null) {
        match.speak(words);
      } else if (atoms.isWord(at)) {
        abbreviations.speak(atoms, at, words);
      } else if (endings != null && atoms.isEnding(at)) {
        addEnding(endings, atoms.key(at).substring(1), words);
      }
      at = match != null ? match.end() : at + 1;
    }
    return words;
  }

  /** An ending joins the last word that is no mark, since it may follow a bracket or a quote. */
  private static void addEnding(Endings endings, String ending, List<SpokenWord> words) {
    for (int i = words.size() - 1; i >= 0; i--) {
      if (!words.get(i).mark()) {
        words.set(i, new SpokenWord(endings.attach(words.get(i).word(), ending), false));
        return;
      }
    }
  }

  /**
   * The longest phrase that leaves no number or name in pieces. Failing that, digits are said
   * singly.
   */
  private @Nullable Match phraseAt(Chart chart, Atoms atoms, int at) {
    Match longest = null;
    for (Match match : chart.matches(phrase, at)) {
      int end = Math.min(match.end(), atoms.end());
      boolean whole = !atoms.continuesNumber(end) && !atoms.continuesName(end);
      if (whole && (longest == null || match.end() > longest.end())) {
        longest = match;
      }
    }
    return longest == null && atoms.isDigit(at) ? chart.longest(digit, at) : longest;
  }
}
