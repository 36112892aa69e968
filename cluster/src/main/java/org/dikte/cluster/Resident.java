package org.dikte.cluster;

import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** What an executor loads once, and then shares among its tasks until they ask for another. */
final class Resident<T> {
  private @Nullable Object key;
  private @Nullable T value;

  synchronized T get(Object wanted, IOSupplier<T> loader) throws IOException {
    if (value == null || !wanted.equals(key)) {
      value = loader.get();
      key = wanted;
    }
    return value;
  }
}
