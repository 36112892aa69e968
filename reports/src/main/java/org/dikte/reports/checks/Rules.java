package org.dikte.reports.checks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.reports.checks.Phrases.Match;

/** What a pack says of headings and terms. Nothing changes it once it is read. */
final class Rules {
  private static final String REGION = "region ";
  private static final int SHORTEST_STEM = 3;

  /** The punctuation that is grammar in every language. */
  private static final Map<String, Role> MARKS =
      Map.of(",", Role.AND, "/", Role.OR, ";", Role.CLAUSE_BREAK, ":", Role.PREPOSITION);

  private final RuleFiles files;
  private final LanguagePack language;
  private final Sections sections;
  private final Phrases<Meaning> meanings = new Phrases<>();
  private final Phrases<Section> headings = new Phrases<>();
  private final Map<String, Set<String>> regionsOfSites = new HashMap<>();
  private final Map<String, Set<String>> neighbours = new HashMap<>();
  private final Relations relations;
  private final Messages messages;
  private final Set<String> abbreviations;
  private final List<String> endings;
  private final List<String> verbEndings;
  private final int stemLength;

  Rules(RuleFiles files) throws InputException {
    this.files = files;
    language = files.language();
    sections = files.sections();
    abbreviations = Set.copyOf(sections.entries("abbreviations"));
    verbEndings = sections.entries("verb endings");
    endings = new ArrayList<>(sections.entries("endings"));
    endings.sort(Comparator.comparingInt(String::length).reversed());
    Sections.Line length = files.required("stem length").get(0);
    stemLength = Math.max(SHORTEST_STEM, (int) RuleFiles.number(length.text(), length));
    for (Section section : Section.values()) {
      for (String heading : sections.entries(lower(section) + " headings")) {
        headings.add(heading, language, section, (first, second) -> first);
      }
    }
    readMeanings();
    readNeighbours();
    relations = new Relations(files, meanings);
    messages = new Messages(files);
  }

  LanguagePack language() {
    return language;
  }

  RuleFiles files() {
    return files;
  }

  Messages messages() {
    return messages;
  }

  Relations relations() {
    return relations;
  }

  Phrases<Section> headings() {
    return headings;
  }

  boolean isAbbreviation(String word) {
    return abbreviations.contains(word);
  }

  /** The known phrase that starts at a token, or else the token; a word's key is then its stem. */
  Match<Meaning> meaningAt(List<Token> tokens, int at) {
    Match<Meaning> match = meanings.matchAt(tokens, at);
    if (match == null || isStrayLetter(match, tokens)) {
      Token token = tokens.get(at);
      String key = token.isWord() ? stem(token.text()) : "";
      match = new Match<>(at, at + 1, new Meaning(key, Set.of()));
    }
    int to = match.to();
    if (to < tokens.size()
        && tokens.get(to).is(",")
        && verbEndings.stream().anyMatch(tokens.get(to - 1).text()::endsWith)) {
      return new Match<>(at, to, Meaning.of(Role.CLAUSE_END, "").with(match.value()));
    }
    return match;
  }

  /** A letter is a side only beside a site: in "L knee", but not in "2 L" or "R wave". */
  private boolean isStrayLetter(Match<Meaning> match, List<Token> tokens) {
    boolean side = match.value().has(Role.LEFT) || match.value().has(Role.RIGHT);
    if (!side || tokens.get(match.from()).text().length() > 1) {
      return false;
    }
    int beside = match.to() < tokens.size() ? match.to() : Math.max(0, match.from() - 1);
    Match<Meaning> neighbour = meanings.matchAt(tokens, beside);
    return neighbour == null || !neighbour.value().has(Role.SITE);
  }

  /** The regions of the body that a site or a finding lies in; none if it may lie anywhere. */
  Set<String> regionsOf(Term term) {
    return regionsOfSites.getOrDefault(term.key(), Set.of());
  }

  /** A region, and those that an exam of it shows in part. */
  Set<String> around(String region) {
    return neighbours.getOrDefault(region, Set.of(region));
  }

  private String stem(String word) {
    int length = word.length();
    for (String ending : endings) {
      if (word.endsWith(ending) && length - ending.length() >= SHORTEST_STEM) {
        length -= ending.length();
        break;
      }
    }
    return word.substring(0, Math.min(length, stemLength));
  }

  private void readMeanings() {
    MARKS.forEach(
        (mark, role) -> meanings.add(mark, language, Meaning.of(role, ""), Meaning::with));
    // Findings come first, so that theirs is the key of a phrase with several roles.
    List<Role> roles = new ArrayList<>(List.of(Role.values()));
    roles.sort(Comparator.comparing(role -> role.compareTo(Role.FINDING) < 0));
    for (Role role : roles) {
      sections.entries(role.section()).forEach(entry -> addSynonyms(entry, role));
    }
    for (String name : sections.names()) {
      for (String entry : name.startsWith(REGION) ? sections.entries(name) : List.<String>of()) {
        String key = keyOf(entry).orElse("");
        if (key.isEmpty() || entry.contains("=")) {
          addSynonyms(entry, Role.SITE);
          key = keyOf(entry).orElse("");
        }
        regionsOfSites
            .computeIfAbsent(key, k -> new HashSet<>())
            .add(name.substring(REGION.length()));
      }
    }
  }

  private void addSynonyms(String entry, Role role) {
    List<String> synonyms = Sections.split(entry, "=");
    for (String phrase : synonyms) {
      meanings.add(phrase, language, Meaning.of(role, synonyms.get(0)), Meaning::with);
    }
  }

  /** The key of the finding or site that an entry names, if the pack has listed it so far. */
  private Optional<String> keyOf(String entry) {
    String first = entry.split("=", 2)[0].strip();
    return Optional.ofNullable(meanings.get(first, language))
        .filter(m -> m.has(Role.SITE) || m.has(Role.FINDING) || m.has(Role.PLACED_FINDING))
        .map(Meaning::key);
  }

  private void readNeighbours() throws InputException {
    for (Sections.Line line : sections.lines("neighbours")) {
      List<String> parts = RuleFiles.labelled(line);
      List<String> regions = new ArrayList<>(Sections.split(parts.get(1), ","));
      regions.add(parts.get(0));
      for (String region : regions) {
        if (!sections.names().contains(REGION + region)) {
          throw line.error("there is no [" + REGION + region + "]; add it or mend the name");
        }
      }
      neighbours.put(parts.get(0), Set.copyOf(regions));
    }
  }

  private static String lower(Section section) {
    return section.name().toLowerCase(Locale.ROOT);
  }
}
