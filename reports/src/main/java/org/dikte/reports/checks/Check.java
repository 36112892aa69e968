package org.dikte.reports.checks;

import java.util.List;

/** One kind of check. It keeps nothing between reports, so threads may share it. */
interface Check {
  List<Warning> warnings(Reading report);
}
