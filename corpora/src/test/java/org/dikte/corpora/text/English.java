package org.dikte.corpora.text;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;

/** The bundled English pack, compiled once for all tests. */
final class English {
  static final LanguagePack PACK = load();
  static final Formatter FORMATTER = new Formatter(PACK);
  static final Verbalizer VERBALIZER = new Verbalizer(PACK);

  private English() {}

  static String line(List<SpokenWord> words) {
    return words.stream().map(SpokenWord::word).collect(joining(" "));
  }

  private static LanguagePack load() {
    try {
      return LanguagePack.load("en");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
