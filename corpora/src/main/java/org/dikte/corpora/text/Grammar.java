package org.dikte.corpora.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.ContextClause;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.corpora.language.Sections.Line;
import org.dikte.corpora.text.Rule.Element;
import org.dikte.corpora.text.Rule.Part;
import org.dikte.corpora.text.Template.Chunk;

/**
 * Compiles the sections of a pack into symbols for one direction. A section is compiled when it is
 * first asked for, so its owner asks for all that it needs while it is being constructed.
 */
final class Grammar {
  /** The section that a bare range, as in {@code <1-12>}, draws from. */
  private static final String INTEGER = "integer";

  private static final int MAX_DEPTH = 100;

  private final LanguagePack pack;
  private final Sections sections;
  private final Direction direction;
  private final Map<String, Symbol> symbols = new HashMap<>();
  private final Set<String> listsRead = new HashSet<>();
  private final Set<String> spokenWords = new HashSet<>();

  /** The sections being compiled, each of which is waiting for the next. */
  private final Set<String> open = new HashSet<>();

  private int rulesMade;

  Grammar(LanguagePack pack, Sections sections, Direction direction) {
    this.pack = pack;
    this.sections = sections;
    this.direction = direction;
    Set<String> excluded = new HashSet<>(entries("function words"));
    excluded.addAll(pack.hiddenMarks());
    symbols.put("letter", new Symbol.Letter());
    symbols.put("lower-case word", new Symbol.LowerCaseWord());
    symbols.put("content word", new Symbol.ContentWord(excluded));
  }

  LanguagePack pack() {
    return pack;
  }

  Direction direction() {
    return direction;
  }

  /** Whether a section has been asked for, by the owner or by a rule. */
  boolean uses(String section) {
    return symbols.containsKey(section) || listsRead.contains(section);
  }

  /** The words that the rules compiled so far listen for. */
  Set<String> spokenWords() {
    return spokenWords;
  }

  /** The entries of a section that is a plain list. */
  List<String> entries(String section) {
    listsRead.add(section);
    return sections.entries(section);
  }

  /** The text on the first line of a section, without its quotes, straight or curly. */
  String setting(String section) {
    listsRead.add(section);
    List<Line> lines = sections.lines(section);
    return lines.isEmpty()
        ? ""
        : OneLine.unescape(StringUtils.replaceChars(lines.get(0).text(), "\"“”„", ""));
  }

  /** The symbol of a section. It matches nothing if the pack has no such section. */
  Symbol symbol(String section) throws InputException {
    Symbol symbol = symbols.get(section);
    if (symbol == null) {
      open.add(section);
      List<Rule> rules = new ArrayList<>();
      for (Line line : sections.lines(section)) {
        RuleLine parsed = RuleLine.parse(line, section, direction, pack);
        if (!parsed.pairs().isEmpty()) {
          List<Rule.Context> contexts = contexts(parsed.contexts(), line);
          for (RuleLine.Pair pair : parsed.pairs()) {
            rules.add(rule(pair, contexts, line));
          }
        }
      }
      open.remove(section);
      symbol = new Symbol.Rules(rules);
      symbols.put(section, symbol);
    }
    return symbol;
  }

  private List<Rule.Context> contexts(List<String> clauses, Line line) throws InputException {
    List<Rule.Context> contexts = new ArrayList<>();
    for (String clause : clauses) {
      ContextClause context = ContextClause.parse(clause, line);
      List<Rule> rules = new ArrayList<>();
      for (String entry : context.entries()) {
        rules.add(rule(new RuleLine.Pair(entry, pack.fold(entry), 0, false), List.of(), line));
      }
      contexts.add(new Rule.Context(new Symbol.Rules(rules), context.ahead(), context.wanted()));
    }
    return contexts;
  }

  private Rule rule(RuleLine.Pair pair, List<Rule.Context> contexts, Line line)
      throws InputException {
    boolean toSpeech = direction == Direction.TO_SPEECH;
    Template written = Template.parse(pair.written());
    Template spoken = Template.parse(pair.spoken());
    List<Element> input =
        toSpeech ? writtenInput(written, pair.exactCase(), line) : spokenInput(spoken, line);
    if (input.isEmpty()) {
      throw line.error("one side of the rule is empty; write it as \"written = spoken\"");
    }
    List<Part> output = output(toSpeech ? spoken : written, input, line);
    return new Rule(rulesMade++, input, output, contexts, pair.chance());
  }

  private List<Element> spokenInput(Template template, Line line) throws InputException {
    List<Element> input = new ArrayList<>(2);
    for (Chunk chunk : template.chunks()) {
      if (chunk.slot()) {
        input.add(slot(chunk.text(), false, line));
      } else {
        for (String word : Sections.split(chunk.text().replace('{', ' ').replace('}', ' '), " ")) {
          spokenWords.add(word);
          input.add(new Element(word, null, null, null, false));
        }
      }
    }
    return input;
  }

  /** A hyphen next to a letter counts as a space, since authors differ on those. */
  private List<Element> writtenInput(Template template, boolean exactCase, Line line)
      throws InputException {
    List<Element> input = new ArrayList<>();
    boolean tight = false;
    for (Chunk chunk : template.chunks()) {
      if (chunk.slot()) {
        input.add(slot(chunk.text(), tight, line));
        tight = true;
        continue;
      }
      Atoms atoms = Atoms.ofWriting(chunk.text(), pack);
      tight &= !Character.isWhitespace(chunk.text().charAt(0));
      for (int at = 1; at < atoms.end(); at++) {
        tight &= at == 1 || atoms.isTight(at);
        String key = atoms.key(at);
        boolean gap = key.equals("-") && (atoms.isWord(at - 1) || atoms.isWord(at + 1));
        if (!gap) {
          String exact = exactCase && !key.equals(atoms.text(at)) ? atoms.text(at) : null;
          input.add(new Element(key, exact, null, null, tight));
        }
        tight = !gap;
      }
      tight &= !Character.isWhitespace(chunk.text().charAt(chunk.text().length() - 1));
    }
    return input;
  }

  /** Reads a slot: {@code <section>}, {@code <section 1-31>} or {@code <1-31>}. */
  private Element slot(String name, boolean tight, Line line) throws InputException {
    String marker = "<" + name + ">";
    if (marker.equals(Atoms.START) || marker.equals(Atoms.END)) {
      return new Element(marker, null, null, null, false);
    }
    int space = name.lastIndexOf(' ');
    List<String> bounds = Sections.split(name.substring(space + 1), "-");
    Rule.Range range = null;
    String section = name;
    if (bounds.size() == 2
        && Rule.Range.isNumber(bounds.get(0))
        && Rule.Range.isNumber(bounds.get(1))) {
      range = new Rule.Range(Integer.parseInt(bounds.get(0)), Integer.parseInt(bounds.get(1)));
      section = space < 0 ? INTEGER : name.substring(0, space);
    }
    if (open.contains(section) || open.size() > MAX_DEPTH) {
      throw line.error(marker + " would contain itself, or nests too deeply; write its forms out");
    }
    if (!uses(section) && sections.lines(section).isEmpty()) {
      throw line.error("there is no section [" + section + "] for " + marker + "; check its name");
    }
    return new Element(marker, null, symbol(section), range, tight);
  }

  /** The nth slot of a name in the output takes the nth slot of that name in the input. */
  private List<Part> output(Template template, List<Element> input, Line line)
      throws InputException {
    List<Part> output = new ArrayList<>(2);
    boolean[] taken = new boolean[input.size()];
    for (Chunk chunk : template.chunks()) {
      if (chunk.slot()) {
        int slot = link("<" + chunk.text() + ">", input, taken, line);
        if (input.get(slot).symbol() != null) {
          output.add(new Part("", false, slot));
        }
      } else if (direction == Direction.TO_WRITING) {
        output.add(new Part(chunk.text(), false, Part.LITERAL));
      } else {
        addWords(chunk.text(), output);
      }
    }
    return output;
  }

  /** A slot that the output has more often than the input is repeated. */
  private static int link(String marker, List<Element> input, boolean[] taken, Line line)
      throws InputException {
    int last = -1;
    for (int i = 0; i < input.size(); i++) {
      if (input.get(i).key().equals(marker)) {
        last = i;
        if (!taken[i]) {
          taken[i] = true;
          return i;
        }
      }
    }
    if (last < 0) {
      throw line.error(marker + " is on one side of the rule only; put it on both");
    }
    return last;
  }

  /** Words in braces are spoken punctuation. */
  private static void addWords(String text, List<Part> output) {
    boolean mark = false;
    for (String word : Sections.split(text.replace("{", " { ").replace("}", " } "), " ")) {
      if (word.equals("{") || word.equals("}")) {
        mark = word.equals("{");
      } else {
        output.add(new Part(word, mark, Part.LITERAL));
      }
    }
  }
}
