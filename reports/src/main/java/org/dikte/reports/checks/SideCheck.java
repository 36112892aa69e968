package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds a side in the impression that the findings give the other way. Each sided statement of the
 * impression is matched with those of the findings by the words they share, known to the pack or
 * not. It is doubted if one about the other side fits clearly better than any about its own, or if
 * all that the findings find is on the other side.
 */
final class SideCheck implements Check {
  private static final double FINDING_WEIGHT = 2;
  private static final double DEGREE_WEIGHT = 0.4;

  /** The weight of a word outside the list item that has the side. */
  private static final double REMOTE = 0.6;

  /** The share of its weight with which a sentence without a side supports either. */
  private static final double UNSIDED = 0.5;

  /** The share with which words count that the findings have in several sentences. */
  private static final double SCATTERED = 0.9;

  /** The share with which a term counts that is only implied by another. */
  private static final double IMPLIED = 0.6;

  private static final double LEAST_FIT = 1.5;
  private static final double LEAST_FIT_IF_SIDE_IS_NEW = 1;
  private static final double MARGIN = 0.3;

  private final Relations relations;
  private final Messages messages;

  /**
   * What a sentence says of a side.
   *
   * @param words the words that name that side; none if the sentence names no side at all
   */
  private record Claim(
      Sentence sentence, Side side, List<Term> words, Map<String, Double> weights) {
    boolean isOneSided() {
      return !words.isEmpty() && words.stream().noneMatch(word -> word.has(Role.BOTH_SIDES));
    }

    /** Whether its side only tells the history of a sentence about the other. */
    boolean isAside() {
      return sentence.any(side.opposite()::isNamedBy)
          && words.stream().allMatch(word -> word.status() == Status.PAST);
    }

    /** Whether it says more of its side than that it is normal, or what is not there. */
    boolean isAbnormal() {
      List<Term> item = words.isEmpty() ? List.of() : sentence.itemOf(words.get(0));
      List<Term> terms =
          item.stream().anyMatch(t -> t.has(Role.NORMAL_STATEMENT))
              ? item
              : sentence.select(t -> t.isContent() && sentence.sidesOf(t).contains(side));
      boolean finds = terms.stream().anyMatch(t -> t.isFinding() && t.status() != Status.DENIED);
      boolean clears =
          terms.stream().anyMatch(t -> t.has(Role.NORMAL_STATEMENT) || t.status() == Status.DENIED);
      return finds || (!clears && terms.stream().anyMatch(t -> !t.isSite() && !t.isDegree()));
    }
  }

  /** The claim of the findings that fits best, and how well. */
  private record Fit(Claim claim, double weight) {}

  /** A claim's weight for one key. */
  private record Entry(int claim, double weight) {}

  SideCheck(Rules rules) {
    relations = rules.relations();
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    List<Claim> findings = claims(report.in(Section.FINDINGS));
    Index<Entry> index = new Index<>();
    List<Term> sideWords = new ArrayList<>();
    for (int number = 0; number < findings.size(); number++) {
      for (Map.Entry<String, Double> word : findings.get(number).weights().entrySet()) {
        index.add(word.getKey(), new Entry(number, word.getValue()));
      }
      sideWords.addAll(findings.get(number).words());
    }
    Set<Side> described = Side.of(sideWords);
    List<Warning> warnings = new ArrayList<>();
    List<Claim> conclusions = claims(report.in(Section.IMPRESSION));
    for (Claim claim : conclusions) {
      if (claim.isOneSided() && !claim.isAside() && !claim.sentence().has(Role.OTHER_SIDE)) {
        double least = described.contains(claim.side()) ? LEAST_FIT : LEAST_FIT_IF_SIDE_IS_NEW;
        double whole = claim.weights().values().stream().reduce(0.0, Double::sum);
        contradiction(claim, findings, index)
            .filter(fit -> fit.weight() >= Math.min(least, Math.max(1, whole)))
            .filter(fit -> claim.isAbnormal() || !fit.claim().isAbnormal())
            .ifPresent(fit -> warnings.add(warning(report, fit.claim(), claim)));
      }
    }
    return warnings.isEmpty() ? allOnOtherSide(report, findings, conclusions) : warnings;
  }

  /** For an impression that has no word in common with the findings, as a diagnosis may not. */
  private List<Warning> allOnOtherSide(
      Reading report, List<Claim> findings, List<Claim> conclusions) {
    List<Claim> found =
        findings.stream().filter(c -> !c.words().isEmpty() && c.isAbnormal()).toList();
    List<Claim> concluded = conclusions.stream().filter(c -> !c.words().isEmpty()).toList();
    if (found.isEmpty() || concluded.isEmpty()) {
      return List.of();
    }
    Claim first = concluded.get(0);
    boolean crossed =
        first.isAbnormal()
            && !first.sentence().has(Role.OTHER_SIDE)
            && Exam.all(report).stream()
                .noneMatch(exam -> Side.of(exam.terms()).contains(first.side()))
            && concluded.stream().allMatch(claim -> claim.side() == first.side())
            && found.stream().noneMatch(claim -> claim.side() == first.side())
            && findings.stream().noneMatch(claim -> couldBeSource(claim, first));
    return crossed
        ? List.of(
            messages.warn(
                Message.SIDES_DIFFER, citeItem(report, found.get(0)), citeItem(report, first)))
        : List.of();
  }

  /** Whether a claim about a conclusion's side, or about none, has its finding or two words. */
  private boolean couldBeSource(Claim claim, Claim conclusion) {
    List<Term> shared =
        conclusion
            .sentence()
            .select(
                t ->
                    t.isContent()
                        && !t.isDegree()
                        && claim.weights().containsKey(relations.kindOf(t)));
    return claim.side() == conclusion.side()
        && (shared.stream().anyMatch(Term::isFinding) || (shared.size() > 1 && claim.isAbnormal()));
  }

  private static Citation citeItem(Reading report, Claim claim) {
    List<Term> terms = new ArrayList<>(claim.words());
    terms.addAll(claim.sentence().itemOf(claim.words().get(0)));
    return report.cite(terms);
  }

  private static Optional<Fit> contradiction(
      Claim claim, List<Claim> findings, Index<Entry> index) {
    Map<Integer, Double> fits = new LinkedHashMap<>();
    // The findings may spread over several sentences what the impression says in one.
    double scattered = 0;
    for (Map.Entry<String, Double> word : claim.weights().entrySet()) {
      double onOwnSide = 0;
      for (Entry entry : index.get(word.getKey())) {
        double weight = Math.min(word.getValue(), entry.weight());
        fits.merge(entry.claim(), weight, Double::sum);
        if (findings.get(entry.claim()).side() == claim.side()) {
          onOwnSide = Math.max(onOwnSide, weight);
        }
      }
      scattered += onOwnSide;
    }
    double support = SCATTERED * scattered;
    Fit against = null;
    for (Map.Entry<Integer, Double> fit : fits.entrySet()) {
      Claim other = findings.get(fit.getKey());
      if (other.side() == claim.side()) {
        support = Math.max(support, fit.getValue());
      } else if (other.isOneSided() && (against == null || fit.getValue() > against.weight())) {
        against = new Fit(other, fit.getValue());
      }
    }
    return against != null && against.weight() > support + MARGIN
        ? Optional.of(against)
        : Optional.empty();
  }

  private List<Claim> claims(List<Sentence> sentences) {
    List<Claim> claims = new ArrayList<>();
    for (Sentence sentence : sentences) {
      List<Term> sideWords = sentence.sideWords();
      for (Side side : Side.values()) {
        List<Term> words = sideWords.stream().filter(side::isNamedBy).toList();
        if (sideWords.isEmpty() || !words.isEmpty()) {
          claims.add(new Claim(sentence, side, words, weights(sentence, side)));
        }
      }
    }
    return claims;
  }

  private Map<String, Double> weights(Sentence sentence, Side side) {
    Map<String, Double> weights = new LinkedHashMap<>();
    Map<Integer, Double> nearnessOfItems = new HashMap<>();
    for (Term term : sentence.meant(t -> t.status() != Status.DENIED)) {
      double nearness =
          nearnessOfItems.computeIfAbsent(term.item(), item -> nearness(sentence, term, side));
      double weight = term.isFinding() ? FINDING_WEIGHT : term.isDegree() ? DEGREE_WEIGHT : 1;
      if (nearness > 0) {
        boolean implied = sentence.implied().contains(term);
        weights.merge(term.key(), (implied ? IMPLIED : 1) * weight * nearness, Math::max);
        relations.familyOf(term).ifPresent(family -> weights.merge(family, nearness, Math::max));
      }
    }
    return weights;
  }

  private static double nearness(Sentence sentence, Term term, Side side) {
    Set<Side> sides = sentence.sidesOf(term);
    if (sides.isEmpty()) {
      return UNSIDED;
    }
    if (!sides.contains(side)) {
      return 0;
    }
    boolean governs =
        sentence.standingSides().contains(side)
            || sentence.itemOf(term).stream().anyMatch(side::isNamedBy);
    return governs ? 1 : REMOTE;
  }

  private Warning warning(Reading report, Claim finding, Claim conclusion) {
    return messages.warn(
        Message.SIDES_DIFFER, cite(report, finding, conclusion), cite(report, conclusion, finding));
  }

  /** The side, and the words that the claim shares with another. */
  private Citation cite(Reading report, Claim claim, Claim other) {
    List<Term> terms = new ArrayList<>(claim.words());
    terms.addAll(
        claim
            .sentence()
            .select(
                term ->
                    claim.weights().containsKey(term.key())
                        && other.weights().containsKey(relations.kindOf(term))));
    return report.cite(terms);
  }
}
