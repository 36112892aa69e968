package org.dikte.corpora.audio;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.UnsupportedAudioFileException;
import javazoom.spi.mpeg.sampled.convert.MpegFormatConversionProvider;
import javazoom.spi.mpeg.sampled.file.MpegAudioFileReader;

/** MP3 through its Java Sound provider. */
final class Mp3 {
  /** Enough of the first frame for a Xing header: its name, its flags and a count of frames. */
  private static final int XING_SEARCH_BYTES = 52;

  private Mp3() {}

  static Decoder open(InputStream in, long size) throws IOException, UnsupportedAudioFileException {
    long mpegFrames = declaredMpegFrames(Container.peek(in, XING_SEARCH_BYTES));
    AudioInputStream encoded = new MpegAudioFileReader().getAudioInputStream(in);
    AudioFormat format = encoded.getFormat();
    long frames = Decoder.Header.UNKNOWN;
    if (mpegFrames > 0) {
      frames = mpegFrames * (format.getSampleRate() < 32000 ? 576 : 1152);
    } else if (format.getProperty("bitrate") instanceof Integer bitrate && bitrate > 0) {
      frames = Math.round(8.0 * size / bitrate * format.getSampleRate());
    }
    AudioInputStream decoded =
        new MpegFormatConversionProvider()
            .getAudioInputStream(PcmDecoder.signed16(format), encoded);
    return new PcmDecoder(decoded, frames, mpegFrames > 0);
  }

  /** The count in the Xing header, the only place where an MP3 file states its length, or 0. */
  private static long declaredMpegFrames(String head) {
    int start = Math.max(head.indexOf("Xing"), head.indexOf("Info"));
    if (start < 0 || start + 12 > head.length()) {
      return 0;
    }
    ByteBuffer bytes = ByteBuffer.wrap(head.getBytes(StandardCharsets.ISO_8859_1));
    boolean counted = (bytes.getInt(start + 4) & 1) != 0;
    return counted ? Integer.toUnsignedLong(bytes.getInt(start + 8)) : 0;
  }
}
