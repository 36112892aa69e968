package org.dikte.cluster;

import java.io.IOException;
import org.apache.commons.io.function.IOFunction;
import org.dikte.recognizer.Workers;

/** Work that executors do on each of many items. It is a record, and travels as a parcel. */
interface Stage<J, R> {
  /** Gets ready on an executor, for a task that may use so many threads. */
  IOFunction<J, R> prepare(int threads, Workers workers) throws IOException;
}
