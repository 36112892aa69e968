package org.dikte.reports.templates;

import java.util.List;

/** The text that a template puts into a report, and its fields in order. */
public record Expansion(String text, List<Field> fields) {
  public Expansion {
    fields = List.copyOf(fields);
  }
}
