package org.dikte.reports.checks;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/**
 * What the pack says of a phrase.
 *
 * @param key the same for synonyms; empty for a phrase that has only a grammatical role
 */
record Meaning(String key, Set<Role> roles) {

  private static final Set<Role> NAMING =
      EnumSet.of(
          Role.FINDING,
          Role.PLACED_FINDING,
          Role.SITE,
          Role.LIMIT,
          Role.THRESHOLD,
          Role.SLIGHT,
          Role.DEGREE,
          Role.PLAIN,
          Role.NORMAL_STATEMENT,
          Role.DISTANCE,
          Role.THICKNESS,
          Role.REMOVED,
          Role.WORSE);

  static Meaning of(Role role, String key) {
    return new Meaning(NAMING.contains(role) ? key : "", Collections.singleton(role));
  }

  /** The roles of both, and the first key. */
  Meaning with(Meaning other) {
    Set<Role> both = EnumSet.copyOf(roles);
    both.addAll(other.roles);
    return new Meaning(key.isEmpty() ? other.key : key, both);
  }

  boolean has(Role role) {
    return roles.contains(role);
  }
}
