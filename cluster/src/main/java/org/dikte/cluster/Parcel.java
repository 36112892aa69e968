package org.dikte.cluster;

import java.io.IOException;
import java.io.Serializable;

/** A record on its way between driver and executor. If Spark logs it, nothing of it shows. */
final class Parcel<T> implements Serializable {
  private final Class<? extends T> type;
  private final byte[] json;

  @SuppressWarnings("unchecked") // A value's class is its type, or one below it.
  Parcel(T value) throws IOException {
    this.type = (Class<? extends T>) value.getClass();
    this.json = Json.write(value);
  }

  T open() throws IOException {
    return Json.read(json, type);
  }
}
