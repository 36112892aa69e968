package org.dikte.reports.commands;

import java.io.IOException;

/** The audio that a live session was given, to be read again. */
public record Tape(int sampleRate, Reader reader) {
  /** Gives the samples between two times of the session, or as many of them as there are. */
  public interface Reader {
    short[] between(long startMillis, long endMillis) throws IOException;
  }
}
