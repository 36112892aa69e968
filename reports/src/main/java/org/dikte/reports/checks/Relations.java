package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;

/** What a pack says of how its terms bear on each other. Nothing changes it once it is read. */
final class Relations {
  /** The plausible values of a thing's largest dimension, where some other words stand with it. */
  record Range(double leastMillimeters, double mostMillimeters, Set<String> conditions) {}

  /** A term, among others with the keys of {@code conditions}, also says {@code consequences}. */
  record Implication(Set<String> conditions, List<Meaning> consequences) {}

  /** Terms of which a finding has one: upper, middle or lower. */
  record Contrast(Set<String> keys, Message message) {}

  private final RuleFiles files;
  private final Phrases<Meaning> meanings;
  private final Map<String, String> families = new HashMap<>();
  private final Map<String, List<Implication>> implications = new HashMap<>();
  private final Map<String, List<Meaning>> deniedByStatements = new HashMap<>();
  private final Map<String, List<Range>> ranges = new HashMap<>();
  private final Map<String, Contrast> contrasts = new HashMap<>();
  private final Phrases<Set<String>> verdicts = new Phrases<>();

  /** The normal statements are added to {@code meanings}. */
  Relations(RuleFiles files, Phrases<Meaning> meanings) throws InputException {
    this.files = files;
    this.meanings = meanings;
    readNormalStatements();
    readFamilies();
    readImplications();
    readRanges();
    readContrasts("other places", Message.PLACES_DIFFER);
    readContrasts("opposites", Message.QUALITIES_DIFFER);
    readVerdicts();
  }

  /** A key shared by the terms that an impression may put for one another: opacity, pneumonia. */
  Optional<String> familyOf(Term term) {
    return Optional.ofNullable(families.get(term.key()));
  }

  /** The key of a term's family, or else its own. */
  String kindOf(Term term) {
    return familyOf(term).orElse(term.key());
  }

  List<Implication> implicationsOf(Term term) {
    return implications.getOrDefault(term.key(), List.of());
  }

  /** The findings that a normal statement denies; none for any other term. */
  List<Meaning> deniedBy(Term term) {
    return deniedByStatements.getOrDefault(term.key(), List.of());
  }

  List<Range> rangesOf(Term term) {
    return ranges.getOrDefault(term.key(), List.of());
  }

  Optional<Contrast> contrastOf(Term term) {
    return Optional.ofNullable(contrasts.get(term.key()));
  }

  /** Phrases that sum up a whole study, each with the keys of the findings that it rules out. */
  Phrases<Set<String>> verdicts() {
    return verdicts;
  }

  private void readNormalStatements() throws InputException {
    for (Sections.Line line : files.sections().lines("normal statements")) {
      List<String> parts = RuleFiles.labelled(line);
      List<Meaning> findings = listed(parts.get(0), ",", line);
      for (String statement : Sections.split(parts.get(1), ",")) {
        Meaning meaning = Meaning.of(Role.NORMAL_STATEMENT, statement);
        meanings.add(statement, files.language(), meaning, Meaning::with);
        String key = listed(statement, line).key();
        deniedByStatements.computeIfAbsent(key, any -> new ArrayList<>()).addAll(findings);
      }
    }
  }

  private void readFamilies() throws InputException {
    for (Sections.Line line : files.sections().lines("alike")) {
      listed(line.text(), ",", line).forEach(thing -> families.put(thing.key(), line.text()));
    }
  }

  private void readImplications() throws InputException {
    for (String section : List.of("implies", "same")) {
      for (Sections.Line line : files.sections().lines(section)) {
        List<String> parts = RuleFiles.labelled(line);
        List<Meaning> right = listed(parts.get(1), "+", line);
        for (String entry : Sections.split(parts.get(0), ",")) {
          List<Meaning> left = listed(entry, "+", line);
          addImplication(left, right);
          if (section.equals("same")) {
            addImplication(right, left);
          }
        }
      }
    }
  }

  private void addImplication(List<Meaning> said, List<Meaning> implied) {
    implications
        .computeIfAbsent(said.get(0).key(), any -> new ArrayList<>())
        .add(new Implication(keys(said.subList(1, said.size())), implied));
  }

  private void readRanges() throws InputException {
    for (Sections.Line line : files.sections().lines("sizes")) {
      List<String> parts = RuleFiles.labelled(line);
      List<String> bounds = Sections.split(parts.get(0), "-");
      if (bounds.size() != 2) {
        throw line.error("\"" + parts.get(0) + "\" is no range; write one such as 30-250");
      }
      double least = RuleFiles.number(bounds.get(0), line);
      double most = RuleFiles.number(bounds.get(1), line);
      for (String entry : Sections.split(parts.get(1), ",")) {
        List<Meaning> things = listed(entry, "+", line);
        ranges
            .computeIfAbsent(things.get(0).key(), any -> new ArrayList<>())
            .add(new Range(least, most, keys(things.subList(1, things.size()))));
      }
    }
  }

  private void readContrasts(String section, Message message) throws InputException {
    for (Sections.Line line : files.sections().lines(section)) {
      Contrast contrast = new Contrast(keys(listed(line.text(), ",", line)), message);
      contrast.keys().forEach(key -> contrasts.put(key, contrast));
    }
  }

  private void readVerdicts() throws InputException {
    for (Sections.Line line : files.sections().lines("verdicts")) {
      List<String> parts = RuleFiles.labelled(line);
      Set<String> findings = keys(listed(parts.get(0), ",", line));
      for (String verdict : Sections.split(parts.get(1), ",")) {
        verdicts.add(verdict, files.language(), findings, Relations::union);
      }
    }
  }

  /** The meanings of a list's terms, of which there is at least one. */
  private List<Meaning> listed(String list, String separator, Sections.Line line)
      throws InputException {
    List<Meaning> things = new ArrayList<>();
    for (String thing : Sections.split(list, separator)) {
      things.add(listed(thing, line));
    }
    if (things.isEmpty()) {
      throw line.error("\"" + line.text() + "\" lacks a term; name a finding or a site");
    }
    return things;
  }

  private Meaning listed(String thing, Sections.Line line) throws InputException {
    Meaning meaning = meanings.get(thing, files.language());
    if (meaning == null || meaning.key().isEmpty()) {
      throw line.error("\"" + thing + "\" is no finding or site; spell it as it is listed there");
    }
    return meaning;
  }

  private static Set<String> keys(List<Meaning> things) {
    return things.stream().map(Meaning::key).collect(Collectors.toUnmodifiableSet());
  }

  private static Set<String> union(Set<String> some, Set<String> others) {
    return Stream.concat(some.stream(), others.stream()).collect(Collectors.toUnmodifiableSet());
  }
}
