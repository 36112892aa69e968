package org.dikte.server.speakers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Something costly that is made once for each language, when it is first needed. */
public final class PerLanguage<T> {
  private final Maker<T> maker;
  private final Map<String, T> made = new ConcurrentHashMap<>();

  /** Makes the thing for a language's code. */
  @FunctionalInterface
  public interface Maker<T> {
    T make(String language) throws IOException;
  }

  public PerLanguage(Maker<T> maker) {
    this.maker = maker;
  }

  public T of(String language) {
    return made.computeIfAbsent(
        language,
        code -> {
          try {
            return maker.make(code);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }
}
