package org.dikte.server.speakers;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOFunction;

/** Something costly that is made once for each language, when it is first needed. */
public final class PerLanguage<T> {
  private final IOFunction<String, T> maker;
  private final Map<String, T> made = new ConcurrentHashMap<>();

  public PerLanguage(IOFunction<String, T> maker) {
    this.maker = maker;
  }

  public T of(String language) {
    return made.computeIfAbsent(language, maker.asFunction());
  }
}
