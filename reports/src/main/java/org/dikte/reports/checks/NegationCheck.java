package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds a thing that is both denied and asserted. Reports rightly deny in one place what they
 * assert in another, so a pair counts in two cases only: the impression says what the findings say
 * only the other way, or the finding names its own place and nothing sets the two statements apart.
 */
final class NegationCheck implements Check {
  private final Rules rules;
  private final Messages messages;

  private record Mention(Sentence sentence, Term term) {}

  NegationCheck(Rules rules) {
    this.rules = rules;
    messages = rules.messages();
  }

  @Override
  public List<Warning> warnings(Reading report) {
    Statements statements = new Statements(report);
    List<Warning> warnings = new ArrayList<>();
    Set<Citation> cited = new HashSet<>();
    for (Denial denial : statements.denials) {
      for (Mention mention : statements.mentions.get(denial.head().key())) {
        if (statements.contradict(denial, mention)) {
          Citation asserted = report.cite(mention.sentence().itemOf(mention.term()));
          if (cited.add(asserted)) {
            warnings.add(
                messages.warn(Message.DENIED_AND_ASSERTED, report.cite(denial.words()), asserted));
          }
          break;
        }
      }
    }
    return warnings;
  }

  /** What one report denies and mentions. */
  private final class Statements {
    private final List<Sentence> sentences;
    private final List<Denial> denials = new ArrayList<>();
    private final Index<Mention> mentions = new Index<>();
    private final Index<Denial> deniedInFindings = new Index<>();
    private final Index<Sentence> namedInFindings = new Index<>();
    private final Set<String> abnormalSites = new HashSet<>();

    Statements(Reading report) {
      sentences = report.sentences();
      for (Sentence sentence : report.body()) {
        List<Denial> denied = Denial.in(sentence, rules);
        denials.addAll(denied);
        for (Term term : sentence.meant(t -> t.status().isPresent())) {
          mentions.add(term.key(), new Mention(sentence, term));
        }
        if (sentence.section() == Section.FINDINGS) {
          denied.forEach(denial -> deniedInFindings.add(denial.head().key(), denial));
          sentence.said().forEach(key -> namedInFindings.add(key, sentence));
          if (sentence.any(term -> term.isFinding() && term.status().isPresent())) {
            abnormalSites.addAll(sentence.sites());
          }
        }
      }
    }

    boolean contradict(Denial denial, Mention mention) {
      Sentence asserting = mention.sentence();
      if (asserting.number() == denial.sentence().number()
          || !denial.covers(asserting, mention.term())) {
        return false;
      }
      boolean across = asserting.section() != denial.sentence().section();
      if (denial.ofNormalPart()) {
        // Writers call an organ normal and then note a cyst in it, so that alone is no mistake.
        return across
            && mention.term().status() == Status.ASSERTED
            && (asserting.section() == Section.FINDINGS
                || !abnormalSites.containsAll(denial.sites()))
            && lacksSupport(denial, mention);
      }
      return (across && lacksSupport(denial, mention)) || nothingSetsApart(denial, mention);
    }

    /** Whether the findings have nothing that agrees with the statement of the impression. */
    private boolean lacksSupport(Denial denial, Mention mention) {
      String key = denial.head().key();
      Sentence asserting = mention.sentence();
      if (deniedInFindings.isCrowded(key)) {
        return false;
      }
      if (denial.sentence().section() == Section.IMPRESSION) {
        // An impression may settle what the findings only suspect, unless it uses their very words.
        return (mention.term().status() == Status.ASSERTED || denial.keys().size() > 1)
            && denial.isReachedBy(asserting)
            && deniedInFindings.get(key).stream().noneMatch(other -> other.implies(denial));
      }
      boolean belowThreshold = !denial.isReachedBy(asserting) && asserting.has(Role.SLIGHT);
      boolean named =
          namedInFindings.isCrowded(key)
              || namedInFindings.get(key).stream()
                  .anyMatch(other -> supports(other, denial, asserting));
      // The findings may call the same thing by another name: a lesion of the liver, for a mass.
      boolean renamed =
          !denial.head().has(Role.PLACED_FINDING)
              && !denial.sharesSite(asserting)
              && asserting.any(term -> abnormalSites.contains(term.key()));
      return mention.term().status() == Status.ASSERTED && !belowThreshold && !named && !renamed;
    }

    /** Whether a sentence of the findings can be the source of a conclusion. */
    private static boolean supports(Sentence finding, Denial denial, Sentence conclusion) {
      Set<Side> sides = Side.of(finding.sideWords());
      boolean otherSide = !sides.isEmpty() && !sides.containsAll(Side.of(conclusion.terms()));
      boolean elsewhere =
          !denial.ownSites().isEmpty()
              && !finding.sites().isEmpty()
              && Collections.disjoint(finding.sites(), denial.ownSites());
      return finding.said().containsAll(denial.keys())
          && !elsewhere
          && !(otherSide && denial.isOneSided());
    }

    private boolean nothingSetsApart(Denial denial, Mention mention) {
      if (!isOnePlace(denial, mention.sentence())
          || mention.term().status() != Status.ASSERTED
          || !denial.isReachedBy(mention.sentence())
          || isQualified(denial.sentence())
          || isQualified(mention.sentence())) {
        return false;
      }
      Set<Side> sides = sidesInForce(denial.sentence());
      return sides.size() != 1 || mention.sentence().sidesOf(mention.term()).containsAll(sides);
    }

    /** The finding names its place, or both name one organ, or the one flatly follows the other. */
    private boolean isOnePlace(Denial denial, Sentence asserting) {
      Sentence denying = denial.sentence();
      boolean namesOrgan =
          denial.words().stream().anyMatch(t -> t.isSite() && !rules.regionsOf(t).isEmpty());
      boolean sameOrgan = namesOrgan && denial.ownSites().equals(asserting.keys(Term::isSite));
      boolean follows =
          denying.number() == asserting.number() + 1
              && denying.paragraph() == asserting.paragraph()
              && denying.keys(term -> true).equals(denial.keys());
      return denial.head().has(Role.PLACED_FINDING)
          || (denial.head().isFinding() && (sameOrgan || follows));
    }

    /** Whether a sentence, or one just before it, is about one image or one time among several. */
    private boolean isQualified(Sentence sentence) {
      return withPrevious(sentence).stream()
          .anyMatch(s -> s.has(Role.TIME) || s.has(Role.MODALITY) || s.has(Role.OTHER_SIDE));
    }

    /** "The right kidney is normal. No hydronephrosis" denies it on the right. */
    private Set<Side> sidesInForce(Sentence sentence) {
      return withPrevious(sentence).stream()
          .map(near -> Side.of(near.sideWords()))
          .filter(sides -> !sides.isEmpty())
          .findFirst()
          .orElse(Set.of());
    }

    /** A sentence and the three before it in its paragraph, the nearest first. */
    private List<Sentence> withPrevious(Sentence sentence) {
      List<Sentence> near = new ArrayList<>();
      for (int at = sentence.number(); at >= 0 && near.size() <= 3; at--) {
        if (sentences.get(at).paragraph() != sentence.paragraph()) {
          break;
        }
        near.add(sentences.get(at));
      }
      return near;
    }
  }
}
