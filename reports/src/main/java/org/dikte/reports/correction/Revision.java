package org.dikte.reports.correction;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Token;
import org.dikte.reports.proofreading.sounds.Edit;

/**
 * A manuscript while it is corrected. {@link #make} is the one way to a change, and it asks the
 * {@link Guard} first, about the text as the earlier changes have left it.
 */
final class Revision {
  private record Listed(int from, int to, List<String> words, double probability, String reason) {}

  private final Manuscript manuscript;
  private final List<Token> tokens;
  private final Guard guard;
  private final Spelling spelling;

  /** The spoken words that now stand for each token. An edit's words are all at its first. */
  private final List<List<String>> words = new ArrayList<>();

  private final BitSet changed = new BitSet();
  private final BitSet suggested = new BitSet();
  private final List<Listed> changes = new ArrayList<>();
  private final List<Listed> suggestions = new ArrayList<>();

  Revision(Manuscript manuscript, Guard guard, Locale locale) {
    this.manuscript = manuscript;
    this.tokens = manuscript.tokens();
    this.guard = guard;
    spelling = new Spelling(manuscript, locale);
    tokens.forEach(token -> words.add(token.spoken()));
  }

  /** Makes an edit, unless the guard objects or a token is fixed or changed already. */
  void make(Edit edit, double probability) {
    // A token that is said letter by letter, as "cc" is, counts as an acronym.
    boolean plain =
        tokens.subList(edit.from(), edit.to()).stream()
            .noneMatch(token -> token.fixed() || token.spoken().size() > 1);
    if (!plain || !isFree(edit, changed) || objection(edit).isPresent()) {
      return;
    }
    changed.set(edit.from(), edit.to());
    for (int at = edit.from(); at < edit.to(); at++) {
      words.set(at, at == edit.from() ? edit.words() : List.of());
    }
    changes.add(new Listed(edit.from(), edit.to(), edit.words(), probability, ""));
  }

  /** Lists an edit for the reader, unless its tokens have a change or a suggestion already. */
  void suggest(Edit edit, double probability) {
    if (isFree(edit, changed) && isFree(edit, suggested)) {
      suggested.set(edit.from(), edit.to());
      String reason = objection(edit).orElse("unsure");
      suggestions.add(new Listed(edit.from(), edit.to(), edit.words(), probability, reason));
    }
  }

  /** The result. Changes that touch each other are listed as one. */
  Correction finish() {
    changes.sort(Comparator.comparingInt(Listed::from));
    List<Listed> joined = new ArrayList<>();
    for (Listed change : changes) {
      int last = joined.size() - 1;
      if (last >= 0 && touches(joined.get(last), change)) {
        joined.set(last, join(joined.get(last), change));
      } else {
        joined.add(change);
      }
    }
    return new Correction(
        manuscript.text(),
        joined.stream().map(this::written).toList(),
        suggestions.stream().map(this::written).toList());
  }

  private boolean touches(Listed first, Listed second) {
    return first.to == second.from && tokens.get(second.from).before() == Token.Gap.SPACE;
  }

  private static Listed join(Listed first, Listed second) {
    List<String> both = new ArrayList<>(first.words);
    both.addAll(second.words);
    double probability = Math.min(first.probability, second.probability);
    return new Listed(first.from, second.to, both, probability, "");
  }

  /** Words that stay at either end are left out, so that they keep their capitals and hyphens. */
  private Change written(Listed listed) {
    int first = listed.from;
    int last = listed.to - 1;
    List<String> fresh = listed.words;
    while (first < last && fresh.size() > 1 && stays(first, fresh.get(0))) {
      first++;
      fresh = fresh.subList(1, fresh.size());
    }
    while (first < last && fresh.size() > 1 && stays(last, fresh.get(fresh.size() - 1))) {
      last--;
      fresh = fresh.subList(0, fresh.size() - 1);
    }
    int start = tokens.get(first).start();
    int end = tokens.get(last).end();
    String from = manuscript.text().substring(start, end);
    String to = spelling.of(fresh, first, last + 1);
    return new Change(start, end, from, to, listed.probability, listed.reason);
  }

  private boolean stays(int token, String word) {
    return tokens.get(token).folded().equals(word);
  }

  private Optional<String> objection(Edit edit) {
    List<String> from = manuscript.spoken(edit.from(), edit.to());
    if (dropsOnlyHyphens(edit)) {
      return Optional.empty();
    }
    return guard.objection(wordsBefore(edit.from()), from, edit.words(), wordsFrom(edit.to()));
  }

  /** "Bi-basilar" is one word already, and says the same as "bibasilar". */
  private boolean dropsOnlyHyphens(Edit edit) {
    List<Token> parts = tokens.subList(edit.from(), edit.to());
    String written =
        manuscript.text().substring(parts.get(0).start(), parts.get(parts.size() - 1).end());
    return written.equals(parts.stream().map(Token::text).collect(Collectors.joining("-")))
        && edit.words().equals(List.of(String.join("", manuscript.spoken(edit.from(), edit.to()))))
        && guard.isPrefix(parts.get(0).folded());
  }

  /** Enough of the words before a token to spell any abbreviation. */
  private List<String> wordsBefore(int token) {
    List<String> near = new ArrayList<>();
    for (int at = token - 1; at >= 0 && near.size() < GuardedWords.LONGEST_ACRONYM; at--) {
      near.addAll(0, wordsAt(at));
    }
    return near;
  }

  private List<String> wordsFrom(int token) {
    List<String> near = new ArrayList<>();
    for (int at = token; at < words.size() && near.size() < GuardedWords.LONGEST_ACRONYM; at++) {
      near.addAll(wordsAt(at));
    }
    return near;
  }

  /** A token that is not said, such as a field, stands as it is written. */
  private List<String> wordsAt(int token) {
    boolean silent = words.get(token).isEmpty() && !changed.get(token);
    return silent ? List.of(tokens.get(token).folded()) : words.get(token);
  }

  private static boolean isFree(Edit edit, BitSet taken) {
    return taken.get(edit.from(), edit.to()).isEmpty();
  }
}
