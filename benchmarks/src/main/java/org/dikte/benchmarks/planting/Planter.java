package org.dikte.benchmarks.planting;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dikte.corpora.io.InputException;

/**
 * Makes the copies of one report that have one contradiction each. Where the impression restates a
 * finding in the author's own words, one of the two is changed. Since few reports do so, others get
 * a new last line of the impression, made from a sentence of their findings.
 */
public final class Planter {
  private static final Pattern SIZE =
      Pattern.compile("(?<![\\d.,])(\\d+(?:[.,]\\d+)?)[ -]?(mm|cm)\\b(?!/| ?Hg)");
  private static final Pattern HEADING = Pattern.compile("(?m)^\\p{Lu}[\\p{Lu} ]+:");
  private static final int MOST_WORDS_OF_A_DENIED_THING = 4;

  private final Phrasing phrasing;
  private final String exam;
  private final String text;
  private final Random random;
  private final List<Statement> findings;
  private final List<Statement> impression;
  private final int findingsStart;
  private final int impressionEnd;
  private final List<Planted> candidates = new ArrayList<>();

  private Planter(Phrasing phrasing, String exam, String text, Random random) {
    this.phrasing = phrasing;
    this.exam = exam;
    this.text = text;
    this.random = random;
    Matcher last = phrasing.impression().matcher(text);
    boolean hasImpression = last.find();
    int findingsEnd = hasImpression ? last.start() : text.length();
    Matcher first = phrasing.findings().matcher(text).region(0, findingsEnd);
    boolean hasFindings = first.find();
    // Under other headings, such as those of a clinical note, nothing is known to be a finding.
    boolean plain = !HEADING.matcher(text).region(0, findingsEnd).find();
    findingsStart = hasFindings ? first.end() : plain ? 0 : findingsEnd;
    findings = Statement.split(text, findingsStart, findingsEnd, phrasing);
    int impressionStart = hasImpression ? last.end() : text.length();
    Matcher next = HEADING.matcher(text).region(impressionStart, text.length());
    impressionEnd = next.useAnchoringBounds(false).find() ? next.start() : text.length();
    impression = Statement.split(text, impressionStart, impressionEnd, phrasing);
  }

  /** At most one copy for each way of planting, chosen at random among those that it allows. */
  public static List<Planted> plant(String language, String exam, String text, Random random)
      throws InputException {
    Planter planter = new Planter(Phrasing.of(language), exam, text, random);
    planter.swapExamSide();
    for (Statement conclusion : planter.impression) {
      planter.contradict(conclusion);
    }
    for (Statement finding : planter.findings) {
      planter.restate(finding);
    }
    List<Planted> chosen = new ArrayList<>();
    for (Mistake mistake : Mistake.values()) {
      List<Planted> fit = planter.candidates.stream().filter(c -> c.mistake() == mistake).toList();
      if (!fit.isEmpty()) {
        chosen.add(planter.any(fit));
      }
    }
    return chosen;
  }

  private void swapExamSide() {
    Set<String> side = sides(exam);
    if (side.size() == 1 && side.equals(sides(text.substring(findingsStart)))) {
      String changed = text.replace(exam, swapSides(exam));
      candidates.add(
          new Planted(Mistake.SIDE_IN_EXAM, swapSides(exam), changed, 0, changed.length()));
    }
  }

  /** Changes a sentence of the impression, or the only sentence of the findings behind it. */
  private void contradict(Statement conclusion) {
    List<Statement> sources = findings.stream().filter(conclusion::restates).toList();
    if (sources.size() != 1) {
      return;
    }
    Statement source = sources.get(0);
    Set<String> side = sides(conclusion.text());
    boolean asserted = !conclusion.has(phrasing.negation()) && !source.has(phrasing.negation());
    if (asserted && side.size() == 1 && side.equals(sides(source.text()))) {
      replace(Mistake.SIDE_IN_IMPRESSION, conclusion, swapSides(conclusion.text()));
      replace(Mistake.SIDE_IN_FINDINGS, source, swapSides(source.text()));
    }
    swapUnit(conclusion, source);
    swapUnit(source, conclusion);
    if (conclusion.has(phrasing.unsure()) || source.has(phrasing.unsure())) {
      return;
    }
    dropNegation(conclusion, source);
    dropNegation(source, conclusion);
    if (asserted && source.stems().containsAll(conclusion.stems())) {
      String thing = conclusion.text().replaceFirst("\\.$", "");
      replace(Mistake.NEGATION_INSERTED, conclusion, sentence(any(phrasing.denials()), thing));
    }
  }

  private void swapUnit(Statement changed, Statement kept) {
    for (MatchResult size : SIZE.matcher(changed.text()).results().toList()) {
      if (SIZE.matcher(kept.text()).results().anyMatch(other -> same(size, other))) {
        replace(Mistake.UNIT_SWAPPED, changed, withOtherUnit(changed.text(), size));
      }
    }
  }

  private void dropNegation(Statement changed, Statement kept) {
    List<String> stillDenied = deniedThings(kept);
    for (String thing : deniedThings(changed)) {
      Set<String> stems = Statement.stems(thing, phrasing);
      if (stillDenied.stream().anyMatch(other -> Statement.stems(other, phrasing).equals(stems))) {
        replace(Mistake.NEGATION_DROPPED, changed, sentence(any(phrasing.assertions()), thing));
      }
    }
  }

  /** Ends the impression with a sentence that contradicts one which nothing else repeats. */
  private void restate(Statement finding) {
    for (String thing : deniedThings(finding)) {
      Statement denied = new Statement(0, thing, Statement.stems(thing, phrasing));
      if (!finding.has(phrasing.unsure()) && isOnlySource(finding, denied)) {
        append(Mistake.NEGATION_RESTATED, sentence(any(phrasing.assertions()), thing));
      }
    }
    if (finding.has(phrasing.negation()) || !isOnlySource(finding, finding)) {
      return;
    }
    if (sides(finding.text()).size() == 1 && finding.stems().size() > 1) {
      append(Mistake.SIDE_RESTATED, swapSides(finding.text()));
    }
    for (MatchResult size : SIZE.matcher(finding.text()).results().toList()) {
      append(Mistake.UNIT_RESTATED, withOtherUnit(finding.text(), size));
    }
  }

  private boolean isOnlySource(Statement finding, Statement restated) {
    return findings.stream().filter(restated::restates).toList().equals(List.of(finding));
  }

  /** What a sentence denies. Of a list, single words before the last may be mere adjectives. */
  private List<String> deniedThings(Statement statement) {
    Matcher denial = phrasing.denial().matcher(statement.text());
    if (!denial.matches()) {
      return List.of();
    }
    List<String> things = new ArrayList<>();
    String[] items = phrasing.listSeparator().split(denial.group("what"), -1);
    int wordsOfLast = items[items.length - 1].split(" ", -1).length;
    for (String item : items) {
      int words = item.split(" ", -1).length;
      if (words <= MOST_WORDS_OF_A_DENIED_THING && (words > 1 || wordsOfLast == 1)) {
        things.add(item);
      }
    }
    return things;
  }

  private void replace(Mistake mistake, Statement old, String sentence) {
    String changed = text.substring(0, old.start()) + sentence + text.substring(old.end());
    candidates.add(
        new Planted(mistake, exam, changed, old.start(), old.start() + sentence.length()));
  }

  private void append(Mistake mistake, String sentence) {
    String heading = impression.isEmpty() ? "\n" + phrasing.impressionHeading() + " " : "";
    String before = text.substring(0, impressionEnd).stripTrailing() + "\n" + heading;
    String changed = before + sentence + "\n" + text.substring(impressionEnd);
    candidates.add(
        new Planted(mistake, exam, changed, before.length(), before.length() + sentence.length()));
  }

  private Set<String> sides(String words) {
    if (phrasing.bothSides().matcher(words).find()) {
      return Set.of(phrasing.left(), phrasing.right());
    }
    return phrasing
        .sides()
        .matcher(words)
        .results()
        .map(side -> side.group(1) != null ? phrasing.left() : phrasing.right())
        .collect(Collectors.toSet());
  }

  private String swapSides(String words) {
    return phrasing.sides().matcher(words).replaceAll(this::otherSide);
  }

  private String otherSide(MatchResult side) {
    String other = side.group(1) != null ? phrasing.right() : phrasing.left();
    if (Character.isUpperCase(side.group().charAt(1))) {
      return other.toUpperCase(phrasing.locale());
    }
    return Character.isUpperCase(side.group().charAt(0)) ? capitalized(other) : other;
  }

  private String sentence(String format, String thing) {
    String lower = thing.substring(0, 1).toLowerCase(phrasing.locale()) + thing.substring(1);
    return capitalized(String.format(Locale.ROOT, format, lower));
  }

  private String capitalized(String words) {
    return words.substring(0, 1).toUpperCase(phrasing.locale()) + words.substring(1);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static boolean same(MatchResult size, MatchResult other) {
    return size.group(1).equals(other.group(1)) && size.group(2).equals(other.group(2));
  }

  private static String withOtherUnit(String sentence, MatchResult size) {
    String unit = size.group(2).equals("mm") ? "cm" : "mm";
    return sentence.substring(0, size.start(2)) + unit + sentence.substring(size.end(2));
  }
}
