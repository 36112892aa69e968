package org.dikte.corpora.audio;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Ogg Vorbis, taken from JOrbis: its Java Sound wrapper loses the end of a short recording. */
final class VorbisDecoder implements Decoder {
  /** A comment header with no tags. */
  private static final String NO_COMMENTS = "\3vorbis\0\0\0\0\0\0\0\0\1";

  /** Room for a picture among the tags. */
  private static final int MAX_PACKET_BYTES = 1 << 24;

  // The first bytes of the three headers.
  private static final int IDENTIFICATION = 1;
  private static final int COMMENTS = 3;
  private static final int SETUP = 5;

  private static final int READ_BYTES = 8192;

  private final InputStream in;
  private final SyncState pages = new SyncState();
  private final StreamState packets = new StreamState();
  private final Page page = new Page();
  private final Packet packet = new Packet();
  private final DspState synthesis = new DspState();
  private final Block block;
  private final Header header;
  private boolean damaged;

  private VorbisDecoder(InputStream in, OggEnd end)
      throws IOException, UnsupportedAudioFileException {
    this.in = in;
    damaged = !end.complete();
    // Several streams in one file are left to ffmpeg.
    if (!nextPage() || page.serialno() != end.stream()) {
      throw new UnsupportedAudioFileException();
    }
    packets.init(page.serialno());
    packets.pagein(page);
    Info info = readHeaders();
    synthesis.synthesis_init(info);
    block = new Block(synthesis);
    header = new Header(info.rate, info.channels, end.granule(), false);
  }

  /** The file's own tags are passed over, since JOrbis would believe any sizes in them. */
  private Info readHeaders() throws IOException, UnsupportedAudioFileException {
    Packet untagged = new Packet();
    untagged.packet_base = NO_COMMENTS.getBytes(StandardCharsets.US_ASCII);
    untagged.bytes = untagged.packet_base.length;
    Info info = new Info();
    Comment comment = new Comment();
    info.init();
    comment.init();
    boolean read =
        nextPacket(IDENTIFICATION)
            && info.synthesis_headerin(comment, packet) >= 0
            && nextPacket(COMMENTS)
            && info.synthesis_headerin(comment, untagged) >= 0
            && nextPacket(SETUP)
            && VorbisSetup.isUsual(packet)
            && info.synthesis_headerin(comment, packet) >= 0;
    if (!read) {
      throw new UnsupportedAudioFileException();
    }
    return info;
  }

  static Decoder open(InputStream in, OggEnd end)
      throws IOException, UnsupportedAudioFileException {
    return new VorbisDecoder(in, end);
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public int read(float[] samples) throws IOException {
    int channels = header.channels();
    float[][][] decoded = new float[1][][];
    int[] starts = new int[channels];
    int filled = 0;
    while (filled < samples.length) {
      int ready = synthesis.synthesis_pcmout(decoded, starts);
      int frames = Math.min(ready, (samples.length - filled) / channels);
      if (frames <= 0 && !decodePacket()) {
        break;
      }
      for (int frame = 0; frame < frames; frame++) {
        for (int channel = 0; channel < channels; channel++) {
          samples[filled++] = FULL_SCALE * decoded[0][channel][starts[channel] + frame];
        }
      }
      synthesis.synthesis_read(Math.max(frames, 0));
    }
    return filled;
  }

  private boolean decodePacket() throws IOException {
    if (!nextPacket()) {
      return false;
    }
    try {
      if (block.synthesis(packet) == 0) {
        synthesis.synthesis_blockin(block);
      }
    } catch (RuntimeException codecFailure) {
      damaged = true;
    }
    return true;
  }

  private boolean nextPacket(int type) throws IOException {
    return nextPacket() && packet.bytes > 0 && packet.packet_base[packet.packet] == type;
  }

  private boolean nextPacket() throws IOException {
    int bytes = 0;
    for (int status = packets.packetout(packet); status != 1; status = packets.packetout(packet)) {
      if (status < 0) {
        damaged = true;
      } else if (nextPage()) {
        bytes += packets.pagein(page) == 0 ? page.body_len : 0;
        if (bytes > MAX_PACKET_BYTES) {
          damaged = true;
          return false;
        }
      } else {
        return false;
      }
    }
    return true;
  }

  private boolean nextPage() throws IOException {
    while (pages.pageout(page) != 1) {
      int offset = pages.buffer(READ_BYTES);
      int count = in.read(pages.data, offset, READ_BYTES);
      if (count < 0) {
        return pages.pageout(page) == 1;
      }
      pages.wrote(count);
    }
    return true;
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
