package org.dikte.reports.proofreading;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.Token.Gap;

/** Cuts written text, bare spoken words or a dictated report into tokens. Thread-safe. */
public final class ManuscriptReader {
  /**
   * A short field in square brackets, a file name or an address, or a word with its apostrophes and
   * decimal signs.
   */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\[[^\\[\\]\\n]{1,200}+]"
              + "|[\\p{L}\\p{N}][\\p{L}\\p{N}_/\\\\@-]{1,200}+\\.\\p{Ll}[\\p{Ll}\\d]{1,3}+\\b"
              + "|[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N}]|['’](?=\\p{L})|(?<=\\d)[.,:/](?=\\d))*+");

  private static final int LONGEST_ACRONYM = 4;
  private static final int LONGEST_HEADING = 3;

  /** Text without marks is cut into sentences of this many tokens. */
  private static final int LONGEST_SENTENCE = 80;

  private final TextModel model;
  private final LanguagePack language;
  private final Verbalizer verbalizer;

  public ManuscriptReader(TextModel model) {
    this.model = model;
    this.language = model.language();
    this.verbalizer = new Verbalizer(language);
  }

  public Manuscript read(String text) {
    boolean hasLowerCase = text.codePoints().anyMatch(Character::isLowerCase);
    List<Token> tokens = new ArrayList<>();
    Matcher found = TOKEN.matcher(text);
    while (found.find()) {
      String written = found.group();
      String folded = language.fold(written);
      boolean plain = isPlain(written, folded, hasLowerCase);
      List<String> spoken = plain && model.knows(folded) ? List.of(folded) : say(written);
      boolean fixed = !plain || !String.join("", spoken).equals(folded);
      Gap before = gap(text, tokens, found.start());
      tokens.add(
          new Token(found.start(), found.end(), written, folded, spoken, fixed, before, List.of()));
    }
    return manuscript(text, tokens);
  }

  /** A phrase that is not written word for word, such as {@code 5 x 3 cm}, is one fixed token. */
  public Manuscript read(Report report) {
    List<Token> tokens = new ArrayList<>();
    for (Report.Piece piece : report.pieces()) {
      List<MatchResult> parts = TOKEN.matcher(piece.text()).results().toList();
      if (parts.isEmpty() || piece.said().isEmpty()) {
        continue;
      }
      int offset = piece.offset();
      if (parts.size() == piece.said().size()) {
        for (int i = 0; i < parts.size(); i++) {
          MatchResult part = parts.get(i);
          List<Word> said = List.of(piece.said().get(i));
          addHeard(report.text(), offset + part.start(), offset + part.end(), said, tokens);
        }
      } else {
        addHeard(report.text(), offset, offset + piece.text().length(), piece.said(), tokens);
      }
    }
    return manuscript(report.text(), tokens);
  }

  private void addHeard(String text, int start, int end, List<Word> said, List<Token> tokens) {
    String written = text.substring(start, end);
    String folded = language.fold(written);
    List<String> spoken = said.stream().map(word -> language.fold(word.text())).toList();
    boolean fixed = !spoken.equals(List.of(folded)) || !isPlain(written, folded, true);
    tokens.add(
        new Token(start, end, written, folded, spoken, fixed, gap(text, tokens, start), said));
  }

  /** Capitals make an acronym of a short word, unless the whole text is in capitals. */
  private boolean isPlain(String written, String folded, boolean textHasLowerCase) {
    if (written.length() > TextModel.LONGEST_WORD || !language.inAlphabet(folded)) {
      return false;
    }
    if (written.codePoints().skip(1).noneMatch(Character::isUpperCase)) {
      return true;
    }
    boolean allCapitals = written.codePoints().noneMatch(Character::isLowerCase);
    return allCapitals
        && (!textHasLowerCase || (written.length() > LONGEST_ACRONYM && model.knows(folded)));
  }

  private List<String> say(String written) {
    if (written.length() > TextModel.LONGEST_WORD || written.startsWith("[")) {
      return List.of();
    }
    return verbalizer.speak(written).stream().map(SpokenWord::word).toList();
  }

  private static Gap gap(String text, List<Token> earlier, int start) {
    return earlier.isEmpty()
        ? Gap.STOP
        : Gap.of(text.substring(earlier.get(earlier.size() - 1).end(), start));
  }

  private Manuscript manuscript(String text, List<Token> tokens) {
    List<Sentence> sentences = new ArrayList<>();
    String section = "";
    int from = 0;
    for (int to = 1; to <= tokens.size(); to++) {
      Gap after = to < tokens.size() ? tokens.get(to).before() : Gap.STOP;
      boolean spokenStop = model.isSentenceEnd(tokens.get(to - 1).folded());
      if (after.compareTo(Gap.COLON) >= 0 || spokenStop || to - from == LONGEST_SENTENCE) {
        boolean heading = after == Gap.COLON && to - from <= LONGEST_HEADING;
        section = heading ? tokens.get(to - 1).folded() : section;
        sentences.add(new Sentence(from, to, section, heading));
        from = to;
      }
    }
    return new Manuscript(text, List.copyOf(tokens), List.copyOf(sentences));
  }
}
