package org.dikte.corpora.language;

import java.util.List;
import org.dikte.corpora.io.InputException;

/**
 * What follows a rule's semicolon, as in {@code not before e, i}.
 *
 * @param entries of which one must, or none may, stand next to the match
 */
public record ContextClause(List<String> entries, boolean ahead, boolean wanted) {
  public static ContextClause parse(String clause, Sections.Line line) throws InputException {
    boolean wanted = !clause.startsWith("not ");
    String test = wanted ? clause : clause.substring("not ".length());
    boolean ahead = test.startsWith("before ");
    if (!ahead && !test.startsWith("after ")) {
      throw line.error("\"" + clause + "\" must start with before, after, not before or not after");
    }
    return new ContextClause(Sections.split(test.substring(test.indexOf(' ')), ","), ahead, wanted);
  }
}
