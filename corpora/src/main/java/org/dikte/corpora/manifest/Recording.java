package org.dikte.corpora.manifest;

import java.nio.file.Path;
import java.util.Map;

/**
 * One row of a manifest.
 *
 * @param audio the file, resolved against the manifest's folder; it may not exist
 * @param speaker empty if not given
 * @param text spoken words or a finished report; empty if not given
 * @param columns the other cells, by their {@linkplain Table#fold folded} column names
 */
public record Recording(
    String id, Path audio, String speaker, String text, Map<String, String> columns) {
  public Recording {
    columns = Map.copyOf(columns);
  }
}
