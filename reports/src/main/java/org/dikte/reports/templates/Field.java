package org.dikte.reports.templates;

import java.util.List;

/**
 * A place in a template that is meant to be filled in or changed.
 *
 * @param start where its default, or else its {@linkplain Blanks blank}, starts in the text
 * @param required whether a report cannot be signed while the field is empty
 * @param choices its pick list, which may be empty
 */
public record Field(String name, int start, int end, boolean required, List<String> choices) {
  public Field {
    choices = List.copyOf(choices);
  }
}
