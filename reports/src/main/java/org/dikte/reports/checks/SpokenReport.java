package org.dikte.reports.checks;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.dikte.corpora.text.FormattedText;
import org.dikte.corpora.text.FormattedText.Span;
import org.dikte.corpora.text.Formatter;

/**
 * A report whose marks are words, as in "no effusion period". It is checked as it would be written,
 * lest a denial reach past the end of its sentence.
 */
final class SpokenReport {
  /** A stop after a single letter ends no sentence, as in "c. t.". */
  private static final Pattern WRITTEN_STOP = Pattern.compile("\\p{L}{2}\\.");

  private static final Pattern WORD = Pattern.compile("[^\\h\\v]++");

  private final String spoken;
  private final List<MatchResult> words;
  private final String written;

  /** The words behind each piece of the written text, by its offset. */
  private final NavigableMap<Integer, Span> sources = new TreeMap<>();

  private SpokenReport(String spoken, List<MatchResult> words, FormattedText formatted) {
    this.spoken = spoken;
    this.words = words;
    written = formatted.text();
    sources.put(0, new Span(0, 1));
    formatted.pieces().stream()
        .filter(piece -> !piece.tokens().isEmpty())
        .forEach(piece -> sources.put(piece.offset(), piece.tokens()));
  }

  /** Empty if the text has written stops, or no spoken ones. */
  static Optional<SpokenReport> of(String text, Formatter formatter) {
    if (WRITTEN_STOP.matcher(text).find()) {
      return Optional.empty();
    }
    List<MatchResult> words = WORD.matcher(text).results().toList();
    List<String> said = words.stream().map(MatchResult::group).toList();
    if (!formatter.speaksPunctuation(said)) {
      return Optional.empty();
    }
    var tokens = said.stream().map(word -> new org.dikte.corpora.text.Token(word, false)).toList();
    return Optional.of(new SpokenReport(text, words, formatter.format(tokens)));
  }

  String written() {
    return written;
  }

  /** A warning about the written text, with its citations moved to the words that were said. */
  Warning citingSpeech(Warning warning) {
    List<Citation> citations = warning.citations().stream().map(this::said).toList();
    return new Warning(warning.kind(), warning.message(), citations);
  }

  private Citation said(Citation citation) {
    Span first = sources.floorEntry(citation.start()).getValue();
    Span last = sources.floorEntry(Math.max(citation.start(), citation.end() - 1)).getValue();
    int from = Math.min(first.from(), last.from());
    int to = Math.max(first.to(), last.to());
    return Citation.of(spoken, words.get(from).start(), words.get(to - 1).end());
  }
}
