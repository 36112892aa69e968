package org.dikte.server.live;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.dikte.server.audio.Take;
import org.dikte.server.audio.Takes;

/** Writes the page's numbered frames to a take, each sample once and none left out. */
final class Recorder {
  /** A take that starts with this much digital silence has a dead microphone. */
  private static final int SILENT_MILLIS = 3000;

  private final Takes takes;
  private final Take take;
  private volatile long received;
  private volatile long saved;
  private volatile boolean onlyZeros;

  Recorder(Takes takes, Take take) throws IOException {
    this.takes = takes;
    this.take = take;
    this.saved = takes.sync(take);
    this.received = saved;
    this.onlyZeros = saved == 0;
  }

  /** Takes a frame that may reach up to sample {@code limit}, from the socket's thread. */
  void write(ByteBuffer frame, long limit) throws IOException {
    if (frame.remaining() < Integer.BYTES || frame.remaining() % Short.BYTES != 0) {
      throw Fault.badMessage("A frame is a 4-byte sample number, then whole 16-bit samples.");
    }
    long first = Integer.toUnsignedLong(frame.order(ByteOrder.LITTLE_ENDIAN).getInt());
    long end = first + frame.remaining() / Short.BYTES;
    requireUpTo(first);
    if (end > limit) {
      throw Fault.passing("overrun", "Audio was sent beyond the window.");
    }
    if (end > received) {
      byte[] fresh = new byte[(int) (end - received) * Short.BYTES];
      frame.get(frame.limit() - fresh.length, fresh);
      takes.append(take, received, fresh);
      for (int i = 0; onlyZeros && i < fresh.length; i++) {
        onlyZeros = fresh[i] == 0;
      }
      received = end;
    }
  }

  void requireUpTo(long sample) {
    if (sample > received) {
      throw Fault.passing("gap", "Samples " + received + " to " + sample + " have not come.");
    }
  }

  long received() {
    return received;
  }

  /** Puts what was received on disk, and returns how many samples are there. */
  long save() throws IOException {
    if (saved < received) {
      saved = takes.sync(take);
    }
    return saved;
  }

  boolean isSilent() {
    return onlyZeros && received >= take.samples(SILENT_MILLIS);
  }
}
