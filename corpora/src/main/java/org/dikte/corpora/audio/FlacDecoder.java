package org.dikte.corpora.audio;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jflac.FLACDecoder;
import org.jflac.FrameListener;
import org.jflac.frame.Frame;
import org.jflac.metadata.Metadata;
import org.jflac.metadata.StreamInfo;
import org.jspecify.annotations.Nullable;

/** FLAC, taken from jFLAC as integers: its Java Sound wrapper packs them into bytes first. */
final class FlacDecoder implements Decoder, FrameListener {
  private static final int STREAM_INFO_END = 42;
  private static final int LAST_METADATA = 0x80;

  private final InputStream in;
  private final FLACDecoder flac;
  private final Header header;
  private final float scale;
  private long framesDecoded;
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
    // Once it thinks that it has reached the length, jFLAC may try the same bytes for ever.
    info.setTotalSamples(0);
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
        new FLACDecoder(new EndGuard(new SequenceInputStream(new ByteArrayInputStream(start), in)));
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
      Frame frame = ended ? null : nextFrame();
      // Damage can look like the start of a block of another stream.
      while (frame != null && frame.header.channels != header.channels()) {
        damaged = true;
        frame = nextFrame();
      }
      if (frame != null) {
        blockFrames = frame.header.blockSize;
        framesDecoded += blockFrames;
        position = 0;
        return true;
      }
    } catch (IOException | RuntimeException codecFailure) {
      damaged = true;
    }
    ended = true;
    return false;
  }

  /** What follows the declared length, such as a tag, is no audio. */
  private @Nullable Frame nextFrame() throws IOException {
    return header.exact() && framesDecoded >= header.frames() ? null : flac.readNextFrame();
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

  /** After a bad header at the end of a file, jFLAC would go on asking for the next one. */
  private static final class EndGuard extends ProxyInputStream {
    private static final int MAX_ENDS = 10;

    private int ends;

    EndGuard(InputStream in) {
      super(in);
    }

    @Override
    protected void afterRead(int count) throws IOException {
      if (count < 0 && ++ends > MAX_ENDS) {
        throw new IOException("the last block is damaged");
      }
    }
  }
}
