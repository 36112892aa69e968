package org.dikte.server.live;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.text.FormattedText;
import org.dikte.corpora.text.FormattedText.Piece;
import org.dikte.corpora.text.FormattedText.Span;
import org.dikte.corpora.text.Formatter;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Token;
import org.dikte.corpora.text.Verbalizer;
import org.jspecify.annotations.Nullable;

/**
 * Writes speech into the middle of a text. It formats the speech behind the lead of its {@link
 * Surroundings}, and cuts the lead off again, so the language's rules are all in its pack.
 */
final class Scribe {
  /** No rule knows this word, so no phrase reaches across it. */
  private static final Token BARRIER = new Token("zzzz", false);

  private static final int CONTEXT_TOKENS = 6;
  private static final Pattern END_OF_WORD = Pattern.compile("(?<=[\\p{L}\\p{N}])[^\\p{L}\\p{N}]");

  private final Formatter formatter;
  private final Verbalizer verbalizer;

  /** The tokens of a lead and of speech, and for each the word that it is, if it is one. */
  private record Script(List<Token> tokens, List<@Nullable Said> origins, int leadLength) {}

  Scribe(Formatter formatter, Verbalizer verbalizer) {
    this.formatter = formatter;
    this.verbalizer = verbalizer;
  }

  Surroundings between(String before, String after) {
    return Surroundings.of(before, after, verbalizer);
  }

  /** With {@code supplyMarks}, punctuation that was not spoken is put in. */
  Written write(Surroundings place, List<Said> speech, boolean supplyMarks) {
    Script script = script(place.lead(), speech, supplyMarks);
    FormattedText formatted = formatter.format(script.tokens());
    OptionalInt cut = endOfLead(formatted, script.tokens().subList(0, script.leadLength()));
    if (cut.isEmpty()) {
      return write(behindBarrier(place), speech, supplyMarks);
    }
    return cutOut(place, script, formatted, cut.getAsInt(), supplyMarks);
  }

  /** How some tokens are written when they follow others, without the space in front. */
  String inContext(List<Token> earlier, List<Token> tokens) {
    List<Token> lead =
        earlier.subList(Math.max(0, earlier.size() - CONTEXT_TOKENS), earlier.size());
    List<Token> all = new ArrayList<>(lead);
    all.addAll(tokens);
    FormattedText formatted = formatter.format(all);
    OptionalInt cut = endOfLead(formatted, lead);
    if (cut.isEmpty()) {
      return inContext(List.of(BARRIER), tokens);
    }
    int end = cut.getAsInt();
    for (Piece piece : formatted.pieces()) {
      end = piece.tokens().isEmpty() ? end : Math.max(end, endOf(piece));
    }
    return formatted.text().substring(cut.getAsInt(), end).strip();
  }

  private static Script script(List<Token> lead, List<Said> speech, boolean supplyMarks) {
    List<Token> tokens = new ArrayList<>(lead);
    List<@Nullable Said> origins = new ArrayList<>();
    lead.forEach(token -> origins.add(null));
    for (Said said : speech) {
      // The first word's mark belongs to what was said before it, which is written elsewhere.
      if (supplyMarks && tokens.size() > lead.size() && said.word().markBefore().isPresent()) {
        tokens.add(new Token(said.word().markBefore().orElseThrow(), true));
        origins.add(null);
      }
      tokens.add(new Token(said.word().text(), false));
      origins.add(said);
    }
    return new Script(tokens, origins, lead.size());
  }

  /** Empty if the speech would rewrite the lead, as "six" after "twenty" does. */
  private OptionalInt endOfLead(FormattedText formatted, List<Token> lead) {
    int length = lead.size();
    if (formatted.repairs().stream()
        .anyMatch(
            repair -> repair.replaced().from() < length && repair.replacing().to() > length)) {
      return OptionalInt.empty();
    }
    int end = 0;
    for (Piece piece : formatted.pieces()) {
      Span span = piece.tokens();
      if (span.isEmpty() || span.from() >= length) {
        continue;
      }
      if (span.to() > length) {
        return endOfLeadIn(piece, lead);
      }
      end = endOf(piece);
    }
    return OptionalInt.of(end);
  }

  /** A phrase may go on from the lead: "5 mm" does if the lead's share of it was just "5". */
  private OptionalInt endOfLeadIn(Piece phrase, List<Token> lead) {
    if (lead.get(lead.size() - 1).equals(BARRIER)) {
      return OptionalInt.of(phrase.offset() + BARRIER.word().length());
    }
    List<String> share =
        lead.subList(phrase.tokens().from(), lead.size()).stream().map(Token::word).toList();
    Matcher boundary = END_OF_WORD.matcher(phrase.text());
    while (boundary.find()) {
      List<SpokenWord> start = verbalizer.speak(phrase.text().substring(0, boundary.start()));
      if (start.stream().map(SpokenWord::word).toList().equals(share)) {
        return OptionalInt.of(phrase.offset() + boundary.start());
      }
    }
    return OptionalInt.empty();
  }

  private static Written cutOut(
      Surroundings place, Script script, FormattedText formatted, int cut, boolean supplyMarks) {
    List<Piece> own = formatted.pieces().stream().filter(piece -> endOf(piece) > cut).toList();
    StringBuilder text = new StringBuilder();
    StringBuilder gap = new StringBuilder();
    List<Written.Piece> pieces = new ArrayList<>();
    int from = cut;
    for (int i = 0; i < own.size(); i++) {
      Piece piece = own.get(i);
      String written = formatted.text().substring(Math.max(cut, piece.offset()), endOf(piece));
      String trimmed = piece.offset() < cut ? written.stripLeading() : written;
      gap.append(formatted.text(), from, endOf(piece) - trimmed.length());
      from = endOf(piece);
      List<Said> said = spoken(script, piece.tokens());
      boolean last = i + 1 == own.size();
      if ((text.isEmpty() && place.followsMark(trimmed)) || (last && place.precedesMark(trimmed))) {
        gap.setLength(0);
      } else if (said.isEmpty() && trimmed.isBlank()) {
        gap.append(trimmed);
      } else if (!said.isEmpty()
          || (supplyMarks && !text.isEmpty() && (!last || place.endsSentence()))) {
        text.append(text.isEmpty() ? place.gap(gap.toString()) : gap);
        gap.setLength(0);
        if (!said.isEmpty()) {
          Span span = piece.tokens();
          Span spoken = new Span(Math.max(span.from(), script.leadLength()), span.to());
          pieces.add(new Written.Piece(text.length(), trimmed, spoken, said));
        }
        text.append(trimmed);
      }
    }
    String whole = text + place.spaceAfter(text.toString());
    return new Written(whole, text.length(), pieces, formatted.repairs(), script.tokens());
  }

  private static List<Said> spoken(Script script, Span span) {
    List<Said> said = new ArrayList<>();
    for (Said origin : script.origins().subList(span.from(), span.to())) {
      if (origin != null) {
        said.add(origin);
      }
    }
    return said;
  }

  private static Surroundings behindBarrier(Surroundings place) {
    return new Surroundings(place.before(), place.after(), List.of(BARRIER));
  }

  private static int endOf(Piece piece) {
    return piece.offset() + piece.text().length();
  }
}
