package org.dikte.server.proofreading;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.IOFunction;
import org.dikte.corpora.io.InputException;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Transcript;
import org.dikte.reports.correction.Corrector;
import org.dikte.reports.flags.Flagger;
import org.dikte.server.http.Log;
import org.dikte.server.speakers.Languages;
import org.dikte.server.speakers.PerLanguage;

/** The flagger and the corrector of each language whose pack comes with weights. */
public final class Proofreaders {
  private final Languages languages;
  private final Log log;
  private final PerLanguage<Optional<Flagger>> flaggers =
      new PerLanguage<>(code -> ifTrained(Flagger::of, code));
  private final PerLanguage<Optional<Corrector>> correctors =
      new PerLanguage<>(code -> ifTrained(Corrector::of, code));

  public Proofreaders(Languages languages, Log log) {
    this.languages = languages;
    this.log = log;
  }

  /** What judges the words that are heard in a language. Without weights, their confidence does. */
  public Function<Transcript, Doubts> judge(String language) {
    Optional<Flagger> flagger = flagger(language);
    return transcript ->
        flagger
            .map(trained -> Doubts.of(transcript, trained))
            .orElseGet(() -> Doubts.byConfidence(transcript.words()));
  }

  Optional<Flagger> flagger(String language) {
    return flaggers.of(language);
  }

  Optional<Corrector> corrector(String language) {
    return correctors.of(language);
  }

  /** The log says once that there are none. */
  private <T> Optional<T> ifTrained(IOFunction<ModelFolder, T> reader, String language)
      throws IOException {
    try {
      return Optional.of(reader.apply(languages.folder(language)));
    } catch (InputException e) {
      log.accept(InputException.describe(e));
      return Optional.empty();
    }
  }
}
