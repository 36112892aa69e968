package org.dikte.reports.checks;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A side of the body. */
enum Side {
  LEFT(Role.LEFT),
  RIGHT(Role.RIGHT);

  private final Role role;

  Side(Role role) {
    this.role = role;
  }

  /** The sides that some terms name. "Bilateral" names both. */
  static Set<Side> of(List<Term> terms) {
    Set<Side> sides = EnumSet.noneOf(Side.class);
    for (Term term : terms) {
      for (Side side : values()) {
        if (side.isNamedBy(term)) {
          sides.add(side);
        }
      }
    }
    return sides;
  }

  static boolean isAnyNamedBy(Term term) {
    return LEFT.isNamedBy(term) || RIGHT.isNamedBy(term);
  }

  boolean isNamedBy(Term term) {
    return term.has(role) || term.has(Role.BOTH_SIDES);
  }

  Side opposite() {
    return this == LEFT ? RIGHT : LEFT;
  }
}
