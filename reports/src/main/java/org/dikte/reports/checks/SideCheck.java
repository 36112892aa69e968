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
 * not. It is doubted if one about the other side fits clearly better than any about its own.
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

  private static final double LEAST_FIT = 1.5;
  private static final double LEAST_FIT_IF_SIDE_IS_NEW = 1;
  private static final double MARGIN = 0.3;

  private final Rules rules;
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
  }

  /** The claim of the findings that fits best, and how well. */
  private record Fit(Claim claim, double weight) {}

  /** A claim's weight for one key. */
  private record Entry(int claim, double weight) {}

  SideCheck(Rules rules) {
    this.rules = rules;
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
    for (Claim claim : claims(report.in(Section.IMPRESSION))) {
      if (claim.isOneSided() && !claim.sentence().has(Role.OTHER_SIDE)) {
        double least = described.contains(claim.side()) ? LEAST_FIT : LEAST_FIT_IF_SIDE_IS_NEW;
        double whole = claim.weights().values().stream().reduce(0.0, Double::sum);
        contradiction(claim, findings, index)
            .filter(fit -> fit.weight() >= Math.min(least, Math.max(1, whole)))
            .ifPresent(fit -> warnings.add(warning(report, fit.claim(), claim)));
      }
    }
    return warnings;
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
      boolean unsided = Side.of(sentence.terms()).isEmpty();
      for (Side side : Side.values()) {
        List<Term> words = sentence.select(side::isNamedBy);
        if (unsided || !words.isEmpty()) {
          claims.add(new Claim(sentence, side, words, weights(sentence, side)));
        }
      }
    }
    return claims;
  }

  private Map<String, Double> weights(Sentence sentence, Side side) {
    Map<String, Double> weights = new LinkedHashMap<>();
    Map<Integer, Double> nearnessOfItems = new HashMap<>();
    for (Term term : sentence.select(t -> t.isContent() && t.status() != Status.DENIED)) {
      double nearness =
          nearnessOfItems.computeIfAbsent(term.item(), item -> nearness(sentence, term, side));
      double weight = term.isFinding() ? FINDING_WEIGHT : term.isDegree() ? DEGREE_WEIGHT : 1;
      if (nearness > 0) {
        weights.merge(term.key(), weight * nearness, Math::max);
        rules.familyOf(term).ifPresent(family -> weights.merge(family, nearness, Math::max));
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
    // A side that stands by itself, as in "On the left, ...", is that of the whole sentence.
    boolean governs =
        sentence.select(side::isNamedBy).stream()
            .anyMatch(
                word ->
                    word.item() == term.item()
                        || sentence.itemOf(word).stream().noneMatch(Term::isContent));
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
                        && other.weights().containsKey(rules.familyOf(term).orElse(term.key()))));
    return report.cite(terms);
  }
}
