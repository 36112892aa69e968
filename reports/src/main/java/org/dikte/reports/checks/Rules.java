package org.dikte.reports.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.reports.checks.Phrases.Match;

/** A pack's {@code checks} folder, read. Nothing changes it afterwards. */
final class Rules {
  private static final String FOLDER = "checks";
  private static final List<String> FILES = List.of("grammar.txt", "medicine.txt");
  private static final String REGION = "region ";
  private static final int SHORTEST_STEM = 3;
  private static final Pattern SLOT = Pattern.compile("\\{([12])}");
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?");

  /** The punctuation that is grammar in every language. */
  private static final Map<String, Role> MARKS =
      Map.of(",", Role.AND, "/", Role.OR, ";", Role.CLAUSE_BREAK, ":", Role.PREPOSITION);

  /** The plausible values of a thing's largest dimension. */
  record Range(double leastMillimeters, double mostMillimeters) {}

  private final LanguagePack language;
  private final Sections sections;
  private final Phrases<Meaning> meanings = new Phrases<>();
  private final Phrases<Section> headings = new Phrases<>();
  private final Map<String, Set<String>> regionsOfSites = new HashMap<>();
  private final Map<String, Set<String>> neighbours = new HashMap<>();
  private final Map<String, String> families = new HashMap<>();
  private final Map<String, Range> ranges = new HashMap<>();
  private final Map<Message, String> messages = new EnumMap<>(Message.class);
  private final Set<String> abbreviations;
  private final List<String> endings;
  private final List<String> verbEndings;
  private final int stemLength;

  private Rules(LanguagePack language, Sections sections) throws InputException {
    this.language = language;
    this.sections = sections;
    abbreviations = Set.copyOf(sections.entries("abbreviations"));
    verbEndings = sections.entries("verb endings");
    endings = new ArrayList<>(sections.entries("endings"));
    endings.sort(Comparator.comparingInt(String::length).reversed());
    Sections.Line length = required("stem length").get(0);
    stemLength = Math.max(SHORTEST_STEM, (int) number(length.text(), length));
    for (Section section : Section.values()) {
      for (String heading : sections.entries(lower(section) + " headings")) {
        headings.add(heading, language, section, (first, second) -> first);
      }
    }
    readMeanings();
    readNeighbours();
    readFamilies();
    readRanges();
    readMessages();
  }

  /** The rules of a pack; empty if it has no {@code checks} folder. */
  static Optional<Rules> of(LanguagePack language) throws IOException {
    Path folder = language.resolve(FOLDER);
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    Sections sections = Sections.NONE;
    for (String file : FILES) {
      sections = sections.followedBy(Sections.read(TextFile.of(folder.resolve(file))));
    }
    return Optional.of(new Rules(language, sections));
  }

  LanguagePack language() {
    return language;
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
    if (match == null) {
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

  /** The regions of the body that a site or a finding lies in; none if it may lie anywhere. */
  Set<String> regionsOf(Term term) {
    return regionsOfSites.getOrDefault(term.key(), Set.of());
  }

  /** A region, and those that an exam of it shows in part. */
  Set<String> around(String region) {
    return neighbours.getOrDefault(region, Set.of(region));
  }

  /** A key shared by the terms that an impression may put for one another: opacity, pneumonia. */
  Optional<String> familyOf(Term term) {
    return Optional.ofNullable(families.get(term.key()));
  }

  Optional<Range> rangeOf(Term term) {
    return Optional.ofNullable(ranges.get(term.key()));
  }

  /** The phrases of a section, each standing for the first of its synonyms. */
  Phrases<String> phrases(String section) {
    Phrases<String> phrases = new Phrases<>();
    for (String entry : sections.entries(section)) {
      List<String> synonyms = Sections.split(entry, "=");
      synonyms.forEach(phrase -> phrases.add(phrase, language, synonyms.get(0), (a, b) -> a));
    }
    return phrases;
  }

  /** The phrases of a section whose lines are {@code NUMBER: PHRASE, PHRASE}. */
  Phrases<Double> amounts(String section) throws InputException {
    Phrases<Double> phrases = new Phrases<>();
    for (Sections.Line line : sections.lines(section)) {
      List<String> parts = labelled(line);
      double amount = number(parts.get(0), line);
      for (String phrase : Sections.split(parts.get(1), ",")) {
        phrases.add(phrase, language, amount, (first, second) -> first);
      }
    }
    return phrases;
  }

  /** A warning that quotes its citations. */
  Warning warn(Message message, Citation... citations) {
    return warn(
        message, List.of(citations), List.of(citations).stream().map(Citation::text).toList());
  }

  /** A warning whose message has the quotes in the places of {1} and {2}. */
  Warning warn(Message message, List<Citation> citations, List<String> quotes) {
    Matcher slots = SLOT.matcher(messages.getOrDefault(message, ""));
    String text =
        slots.replaceAll(
            slot -> {
              int place = Math.min(Integer.parseInt(slot.group(1)), quotes.size()) - 1;
              return Matcher.quoteReplacement(SPACES.matcher(quotes.get(place)).replaceAll(" "));
            });
    return new Warning(message.kind(), text, citations);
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
      List<String> parts = labelled(line);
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

  private String listedKey(String thing, Sections.Line line) throws InputException {
    String problem = "\"" + thing + "\" is no finding or site; spell it as it is listed there";
    return keyOf(thing).orElseThrow(() -> line.error(problem));
  }

  private void readFamilies() throws InputException {
    for (Sections.Line line : sections.lines("alike")) {
      for (String thing : Sections.split(line.text(), ",")) {
        families.put(listedKey(thing, line), line.text());
      }
    }
  }

  private void readRanges() throws InputException {
    for (Sections.Line line : sections.lines("sizes")) {
      List<String> parts = labelled(line);
      List<String> bounds = Sections.split(parts.get(0), "-");
      if (bounds.size() != 2) {
        throw line.error("\"" + parts.get(0) + "\" is no range; write one such as 30-250");
      }
      Range range = new Range(number(bounds.get(0), line), number(bounds.get(1), line));
      for (String thing : Sections.split(parts.get(1), ",")) {
        ranges.put(listedKey(thing, line), range);
      }
    }
  }

  private void readMessages() throws InputException {
    Map<String, String> wordings = new HashMap<>();
    for (Sections.Line line : required("messages")) {
      List<String> parts = labelled(line);
      wordings.put(parts.get(0), parts.get(1));
    }
    for (Message message : Message.values()) {
      String wording = wordings.get(message.label());
      if (wording == null) {
        throw required("messages").get(0).error("add the message \"" + message.label() + "\"");
      }
      messages.put(message, wording);
    }
  }

  private List<Sections.Line> required(String section) throws InputException {
    if (sections.lines(section).isEmpty()) {
      throw new InputException(language.resolve(FOLDER), "there is no [" + section + "]; add it");
    }
    return sections.lines(section);
  }

  /** What stands before a line's first colon, and what follows it. */
  private static List<String> labelled(Sections.Line line) throws InputException {
    String[] parts = line.text().split(":", 2);
    if (parts.length < 2) {
      throw line.error("\"" + line.text() + "\" has no colon; write NAME: VALUE");
    }
    return List.of(parts[0].strip(), parts[1].strip());
  }

  private static double number(String text, Sections.Line line) throws InputException {
    if (!NUMBER.matcher(text).matches()) {
      throw line.error("\"" + text + "\" is no number; write one such as 10 or 2.5");
    }
    return Double.parseDouble(text);
  }

  private static String lower(Section section) {
    return section.name().toLowerCase(Locale.ROOT);
  }
}
