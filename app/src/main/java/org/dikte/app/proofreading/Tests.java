package org.dikte.app.proofreading;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dikte.corpora.io.InputException;
import org.dikte.reports.proofreading.Pair;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says what to measure on. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Tests {
  @Option(
      names = "--test",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "JSON Lines of transcripts (asr or words) and their reference.")
  private List<Path> files;

  Map<Path, List<Pair>> read(@Nullable Charset encoding) throws IOException {
    Map<Path, List<Pair>> tests = new LinkedHashMap<>();
    for (Path file : files) {
      List<Pair> pairs = Sources.readPairs(List.of(file), encoding);
      if (pairs.stream().allMatch(pair -> pair.reference().isBlank())) {
        throw new InputException(file, "there is no reference text here to measure on");
      }
      tests.put(file, pairs);
    }
    return tests;
  }
}
