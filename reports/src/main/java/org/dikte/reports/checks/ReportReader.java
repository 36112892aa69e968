package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dikte.reports.checks.Phrases.Match;
import org.jspecify.annotations.Nullable;

/** Cuts a report into sections and sentences, in one pass. */
final class ReportReader {
  /** A sentence is cut here, so that text without full stops takes linear time too. */
  private static final int MOST_TOKENS = 100;

  private static final int MOST_TOKENS_OF_A_TITLE = 14;
  private static final int MOST_TOKENS_OF_A_LABEL = 6;

  private static final Pattern DASH = Pattern.compile("\\p{Pd}\\h");

  private final String text;
  private final Rules rules;
  private final List<Token> tokens;
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Integer> unheaded = new ArrayList<>();
  private List<Token> pending = new ArrayList<>();

  /** The section of the last heading; null where none holds. */
  private @Nullable Section section;

  private @Nullable Citation impressionHeading;

  /** The label in force: to the end of its line, or of its block if it has a line to itself. */
  private List<Term> label = List.of();

  private boolean labelHeadsBlock;
  private boolean hasFindingsHeading;
  private boolean isClinicalNote;
  private boolean sectionIsEmpty;
  private int paragraph;

  private ReportReader(String text, Rules rules) {
    this.text = text;
    this.rules = rules;
    tokens = Token.split(text, rules.language());
  }

  static Reading read(String text, Study study, Rules rules) {
    ReportReader reader = new ReportReader(text, rules);
    for (int at = 0; at < reader.tokens.size(); ) {
      at = reader.step(at);
    }
    reader.endSentence();
    // Without a heading of their own, the findings are whatever stands under no other.
    Section rest =
        reader.hasFindingsHeading || reader.isClinicalNote ? Section.HISTORY : Section.FINDINGS;
    for (int number : reader.unheaded) {
      reader.sentences.set(number, reader.sentences.get(number).in(rest));
    }
    List<Token> order = Token.split(study.exam(), rules.language());
    return new Reading(
        text,
        study,
        Scopes.terms(order.subList(0, Math.min(order.size(), MOST_TOKENS)), rules),
        reader.sentences,
        Optional.ofNullable(reader.impressionHeading));
  }

  /** Reads a heading or a token, and returns the place after it. */
  private int step(int at) {
    Match<Section> heading = rules.headings().matchAt(tokens, at);
    int afterHeading = heading == null ? at : after(heading);
    if (heading != null && afterHeading > at) {
      begin(heading);
      return afterHeading;
    }
    Token token = tokens.get(at);
    if (token.is("\n")) {
      endLine(at);
    } else if (endsSentence(at)) {
      if (isFirst() && isTitle() && namesNothingButTheExam()) {
        section = Section.EXAM;
      }
      endSentence();
    } else {
      if (token.is(":")) {
        noteLabel();
      }
      pending.add(token);
    }
    if (pending.size() == MOST_TOKENS) {
      endSentence();
    }
    return at + 1;
  }

  /**
   * The place after a heading and its mark; or its start, if the words are no heading here. One is
   * followed by a colon, or has a line to itself. That of the findings or the impression may also
   * start a sentence with a stop, a comma or a dash after it, as other recognizers write it.
   */
  private int after(Match<Section> heading) {
    boolean startsLine = isLineBreak(heading.from() - 1);
    if (isLineBreak(heading.to())) {
      return startsLine ? heading.to() + 1 : heading.from();
    }
    Token next = tokens.get(heading.to());
    boolean opens = startsLine || pending.isEmpty();
    if (next.is(":") && (opens || isUpperCase(tokens.get(heading.from())))) {
      return heading.to() + 1;
    }
    if (!opens || !heading.value().isReading()) {
      return heading.from();
    }
    if (next.is(".") || next.is(",")) {
      return heading.to() + 1;
    }
    String between = text.substring(tokens.get(heading.to() - 1).end(), next.start());
    return DASH.matcher(between).find() ? heading.to() : heading.from();
  }

  private void begin(Match<Section> heading) {
    endSentence();
    paragraph++;
    label = List.of();
    section = heading.value();
    sectionIsEmpty = true;
    hasFindingsHeading |= section == Section.FINDINGS;
    if (section == Section.IMPRESSION) {
      int start = tokens.get(heading.from()).start();
      impressionHeading = Citation.of(text, start, tokens.get(heading.to() - 1).end());
    }
  }

  /**
   * A label in capitals that the pack does not list heads findings if it names a site or a
   * modality.
   */
  private void noteLabel() {
    if (section == Section.FINDINGS
        || pending.isEmpty()
        || pending.size() > MOST_TOKENS_OF_A_LABEL
        || !pending.stream().allMatch(this::isUpperCase)) {
      return;
    }
    boolean readsImages =
        Scopes.terms(pending, rules).stream().anyMatch(t -> t.isSite() || t.has(Role.MODALITY));
    if (section != Section.IMPRESSION) {
      section = readsImages ? Section.FINDINGS : Section.OTHER;
    } else if (!readsImages && !sectionIsEmpty) {
      section = Section.OTHER;
    }
  }

  private void endLine(int at) {
    if (isFirst() && isTitle()) {
      section = Section.EXAM;
    } else if (!isLineBreak(at + 1) && startsSmall(tokens.get(at + 1)) && !pending.isEmpty()) {
      return; // The line was wrapped.
    }
    endSentence();
    paragraph++;
    boolean blank = isLineBreak(at - 1);
    label = labelHeadsBlock && !blank ? label : List.of();
    // Before the impression, a history or a technique ends with its line, lest it hide findings.
    if (section != null && !section.isReading() && !sectionIsEmpty && impressionHeading == null) {
      section = hasFindingsHeading ? Section.FINDINGS : null;
    }
  }

  private boolean isFirst() {
    return sentences.isEmpty() && section == null;
  }

  private boolean namesNothingButTheExam() {
    return Scopes.terms(pending, rules).stream()
        .allMatch(term -> !term.isContent() || term.isSite() || term.has(Role.PLAIN));
  }

  private boolean isTitle() {
    List<Term> terms = Scopes.terms(pending, rules);
    return pending.size() <= MOST_TOKENS_OF_A_TITLE
        && terms.stream().anyMatch(term -> term.has(Role.MODALITY))
        && (pending.stream().allMatch(this::isUpperCase)
            || terms.stream().noneMatch(Term::isFinding));
  }

  private boolean endsSentence(int at) {
    Token token = tokens.get(at);
    if (!token.is(".")) {
      return token.is("?") || token.is("!") || token.is("•");
    }
    if (pending.isEmpty() || isLineBreak(at + 1)) {
      return true;
    }
    Token last = pending.get(pending.size() - 1);
    boolean ordinal = last.isNumber() && pending.size() > 1 && startsSmall(tokens.get(at + 1));
    return !ordinal && !rules.isAbbreviation(last.text());
  }

  private void endSentence() {
    if (pending.stream().anyMatch(Token::isWord)) {
      List<Term> terms = Scopes.terms(pending, rules);
      if (section == Section.EXAM && isPhysicalExam(terms)) {
        isClinicalNote = true;
        section = Section.HISTORY;
      }
      // Under PROCEDURE, a long sentence tells how it was done, and names no exam.
      if (section == Section.EXAM && pending.size() > MOST_TOKENS_OF_A_TITLE) {
        section = Section.OTHER;
      }
      if (section == null) {
        unheaded.add(sentences.size());
      }
      Section placed = section == null ? Section.OTHER : section;
      takeLabel(terms);
      List<Term> implied = Implications.of(terms, label, rules.relations());
      sentences.add(
          new Sentence(sentences.size(), paragraph, placed, pending, terms, implied, label));
      sectionIsEmpty = false;
      // The exam is one sentence.
      section = section == Section.EXAM ? null : section;
    }
    pending = new ArrayList<>();
  }

  private void takeLabel(List<Term> terms) {
    for (int at = 1; at < Math.min(pending.size(), MOST_TOKENS_OF_A_LABEL + 1); at++) {
      Token colon = pending.get(at);
      if (colon.is(":") && !isInsideNumber(at)) {
        label = terms.stream().filter(term -> term.end() <= colon.start()).toList();
        labelHeadsBlock = at == pending.size() - 1;
        return;
      }
    }
  }

  /** As the colon of "2:30" is. */
  private boolean isInsideNumber(int at) {
    return at + 1 < pending.size()
        && pending.get(at - 1).isNumber()
        && pending.get(at + 1).isNumber();
  }

  /** Under the same heading, after its history, a clinical note has the physical examination. */
  private boolean isPhysicalExam(List<Term> terms) {
    return sentences.size() > 1 && terms.stream().noneMatch(term -> term.has(Role.MODALITY));
  }

  /** The two ends of the text count as line breaks. */
  private boolean isLineBreak(int at) {
    return at < 0 || at >= tokens.size() || tokens.get(at).is("\n");
  }

  private boolean startsSmall(Token token) {
    return Character.isLowerCase(text.charAt(token.start()));
  }

  private boolean isUpperCase(Token token) {
    return text.substring(token.start(), token.end()).chars().noneMatch(Character::isLowerCase);
  }
}
