package org.dikte.corpora.audio;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.jflac.FLACDecoder;
import org.jflac.FrameListener;
import org.jflac.frame.Frame;
import org.jflac.metadata.Metadata;
import org.jflac.metadata.StreamInfo;

/** FLAC, taken from jFLAC as integers: its Java Sound wrapper packs them into bytes first. */
final class FlacDecoder implements Decoder, FrameListener {
  private static final int STREAM_INFO_END = 42;
  private static final int LAST_METADATA = 0x80;

  private final InputStream in;
  private final FLACDecoder flac;
  private final Header header;
  private final float scale;
  private int blockFrames;
  private int position;
  private boolean damaged;
  private boolean ended;

  private FlacDecoder(InputStream in, FLACDecoder flac, StreamInfo info) {
    this.in = in;
    this.flac = flac;
    boolean sized = info.getTotalSamples() > 0;
    long frames = sized ? info.getTotalSamples() : Header.UNKNOWN;
    header = new Header(info.getSampleRate(), info.getChannels(), frames, sized);
    scale = Math.scalb(1f, 16 - info.getBitsPerSample());
  }

  static Decoder open(InputStream in) throws IOException {
    byte[] start = in.readNBytes(STREAM_INFO_END);
    if ((start[4] & ~LAST_METADATA & 0xFF) != Metadata.METADATA_TYPE_STREAMINFO) {
      throw new IOException("the stream information is missing");
    }
    // jFLAC would load tags and pictures, and believe any sizes in them.
    for (int flags = start[4]; (flags & LAST_METADATA) == 0; ) {
      int blockHeader = new DataInputStream(in).readInt();
      in.skipNBytes(blockHeader & 0xFFFFFF);
      flags = blockHeader >>> 24;
    }
    FLACDecoder flac =
        new FLACDecoder(new SequenceInputStream(new ByteArrayInputStream(start), in));
    FlacDecoder decoder = new FlacDecoder(in, flac, flac.readStreamInfo());
    flac.addFrameListener(decoder);
    return decoder;
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public int read(float[] samples) {
    if (position == blockFrames && !nextBlock()) {
      return 0;
    }
    int channels = header.channels();
    int frames = Math.min(blockFrames - position, samples.length / channels);
    for (int channel = 0; channel < channels; channel++) {
      int[] decoded = flac.getChannelData()[channel].getOutput();
      for (int i = 0; i < frames; i++) {
        samples[i * channels + channel] = decoded[position + i] * scale;
      }
    }
    position += frames;
    return frames * channels;
  }

  private boolean nextBlock() {
    try {
      Frame frame = ended ? null : flac.readNextFrame();
      // Damage can look like the start of a block of another stream.
      while (frame != null && frame.header.channels != header.channels()) {
        damaged = true;
        frame = flac.readNextFrame();
      }
      if (frame != null) {
        blockFrames = frame.header.blockSize;
        position = 0;
        return true;
      }
    } catch (IOException | RuntimeException codecFailure) {
      damaged = true;
    }
    ended = true;
    return false;
  }

  @Override
  public void processMetadata(Metadata metadata) {}

  @Override
  public void processFrame(Frame frame) {}

  /**
   * A block with a wrong checksum becomes silence. Bytes between blocks, such as tags, are fine.
   */
  @Override
  public void processError(String message) {
    damaged |= !message.startsWith("FindSync");
  }

  @Override
  public boolean damaged() {
    return damaged;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
