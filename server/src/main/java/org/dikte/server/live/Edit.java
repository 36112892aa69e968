package org.dikte.server.live;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dikte.corpora.text.FormattedText;
import org.dikte.corpora.text.FormattedText.Span;
import org.dikte.corpora.text.Token;
import org.dikte.recognizer.Word;

/** The change from one state of a run to the next, as the page gets it. */
record Edit(int at, String was, String text, int caret, List<Piece> pieces, List<Repair> repairs) {
  private static final int MAX_ALTERNATIVES = 6;

  record Piece(
      int at,
      String text,
      int segment,
      long start,
      long end,
      double confidence,
      boolean doubtful,
      String spoken,
      List<Alternative> alternatives) {
    Piece shifted(int by) {
      return new Piece(
          at + by, text, segment, start, end, confidence, doubtful, spoken, alternatives);
    }
  }

  record Alternative(String text, String spoken, double confidence) {}

  record Repair(int at, int length, String replaced, String replacing, String unrepaired) {
    Repair shifted(int by) {
      return new Repair(at + by, length, replaced, replacing, unrepaired);
    }
  }

  /** This edit, in a run that has so many more characters in front. */
  Edit shifted(int by) {
    return new Edit(
        at + by,
        was,
        text,
        caret + by,
        pieces.stream().map(piece -> piece.shifted(by)).toList(),
        repairs.stream().map(repair -> repair.shifted(by)).toList());
  }

  static Edit between(Written old, Written now, Scribe scribe) {
    int kept = 0;
    int at = 0;
    while (kept < Math.min(old.pieces().size(), now.pieces().size())
        && unchanged(old, now, kept, at)) {
      at = now.pieces().get(kept++).end();
    }
    if (kept == now.pieces().size()
        && kept == old.pieces().size()
        && old.text().equals(now.text())) {
      at = now.text().length();
    }
    List<Written.Piece> changed = now.pieces().subList(kept, now.pieces().size());
    List<Repair> repairs = new ArrayList<>();
    now.repairs().forEach(repair -> repair(repair, changed, now, scribe).ifPresent(repairs::add));
    return new Edit(
        at,
        old.text().substring(at),
        now.text().substring(at),
        now.caret(),
        changed.stream().map(piece -> piece(piece, now.tokens(), scribe)).toList(),
        repairs);
  }

  private static boolean unchanged(Written old, Written now, int index, int from) {
    Written.Piece piece = now.pieces().get(index);
    return piece.sameAs(old.pieces().get(index))
        && now.text().regionMatches(from, old.text(), from, piece.at() - from);
  }

  private static Piece piece(Written.Piece piece, List<Token> tokens, Scribe scribe) {
    List<Word> words = piece.said().stream().map(Said::word).toList();
    return new Piece(
        piece.at(),
        piece.text(),
        piece.said().get(0).segment(),
        words.get(0).startMillis(),
        words.get(words.size() - 1).endMillis(),
        rounded(words.stream().mapToDouble(Word::confidence).min().orElseThrow()),
        piece.said().stream().anyMatch(Said::doubtful),
        words.stream().map(Word::text).collect(Collectors.joining(" ")),
        alternatives(piece, words, tokens, scribe));
  }

  /** The piece as it would be written with one of its words exchanged. */
  private static List<Alternative> alternatives(
      Written.Piece piece, List<Word> words, List<Token> tokens, Scribe scribe) {
    List<Token> earlier = tokens.subList(0, piece.tokens().from());
    List<Alternative> found = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      for (Word.Alternative other : words.get(i).alternatives()) {
        List<Token> said = new ArrayList<>();
        words.forEach(word -> said.add(new Token(word.text(), false)));
        said.set(i, new Token(other.text(), false));
        found.add(
            new Alternative(
                scribe.inContext(earlier, said), spoken(said), rounded(other.confidence())));
      }
    }
    found.sort(Comparator.comparingDouble(Alternative::confidence).reversed());
    Set<String> seen = new HashSet<>(List.of(piece.text(), ""));
    found.removeIf(alternative -> !seen.add(alternative.text()));
    return List.copyOf(found.subList(0, Math.min(MAX_ALTERNATIVES, found.size())));
  }

  private static Optional<Repair> repair(
      FormattedText.Repair repair, List<Written.Piece> pieces, Written now, Scribe scribe) {
    Span fresh = repair.replacing();
    List<Written.Piece> result =
        pieces.stream()
            .filter(
                piece -> piece.tokens().from() < fresh.to() && fresh.from() < piece.tokens().to())
            .toList();
    if (result.isEmpty()) {
      return Optional.empty();
    }
    Written.Piece first = result.get(0);
    Written.Piece last = result.get(result.size() - 1);
    List<Token> tokens = now.tokens();
    int start = Math.min(first.tokens().from(), repair.replaced().from());
    List<Token> original = new ArrayList<>(tokens.subList(start, repair.replaced().to()));
    original.addAll(tokens.subList(fresh.to(), Math.max(fresh.to(), last.tokens().to())));
    String replaced = scribe.inContext(tokens.subList(0, start), original);
    String replacing = now.text().substring(first.at(), last.end());
    List<Token> cue = tokens.subList(repair.replaced().to(), fresh.from());
    List<Token> rest = tokens.subList(fresh.from(), Math.max(fresh.to(), last.tokens().to()));
    String unrepaired =
        String.join(
            " ",
            scribe.inContext(
                tokens.subList(0, start), tokens.subList(start, repair.replaced().to())),
            spoken(cue),
            scribe.inContext(cue, rest));
    return Optional.of(new Repair(first.at(), replacing.length(), replaced, replacing, unrepaired));
  }

  private static String spoken(List<Token> tokens) {
    return tokens.stream()
        .filter(token -> !token.supplied())
        .map(Token::word)
        .collect(Collectors.joining(" "));
  }

  private static double rounded(double confidence) {
    return Math.round(confidence * 1000) / 1000.0;
  }
}
