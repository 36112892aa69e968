package org.dikte.reports.checks;

/**
 * What the order says. The checks read from the report itself whatever is unknown here.
 *
 * @param exam such as "MRI left knee"; empty if unknown
 */
public record Study(String exam, Sex sex) {
  public static final Study UNKNOWN = new Study("", Sex.UNKNOWN);
}
