package org.dikte.corpora.audio;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.dikte.corpora.io.InputException;

/** Any other format, decoded by an {@code ffmpeg} process. No shell takes part. */
final class FfmpegDecoder implements Decoder {
  /** Formats that hold their own audio. Playlists, which name other files and URLs, are not. */
  private static final String FORMATS =
      "aac,ac3,aiff,amr,ape,asf,au,avi,caf,dss,eac3,flac,flv,matroska,mov,mp3,mpeg,mpegts,"
          + "nistsphere,ogg,tta,voc,w64,wav,wv";

  private static final int MAX_LOG_BYTES = 1 << 20;
  private static final Pattern DURATION = Pattern.compile("  Duration: (\\d+):(\\d+):([\\d.]+)");

  /** Complaints about the input. Time stamps that jump where recordings were joined are fine. */
  private static final Pattern DAMAGE =
      Pattern.compile("\\[(error|fatal)](?!.*non monotonic)|\\[warning].*([Cc]orrupt|[Tt]runcat)");

  private final Process process;
  private final Path log;
  private final Decoder output;
  private final Header header;
  private boolean damaged;

  private FfmpegDecoder(Process process, Path log, Decoder output, boolean damaged)
      throws IOException {
    this.process = process;
    this.log = log;
    this.output = output;
    this.damaged = damaged;
    int rate = output.header().sampleRate();
    header = new Header(rate, output.header().channels(), frames(read(log), rate), false);
  }

  static Decoder open(Path file, Container container) throws IOException {
    return open("ffmpeg", file, container);
  }

  static Decoder open(String program, Path file, Container container) throws IOException {
    if (container == Container.RIFX) {
      // ffmpeg 5 takes its samples as little-endian, which gives noise and no error.
      throw new InputException(file, "this is " + container.label() + "; convert it with sox");
    }
    boolean ogg = container == Container.OPUS || container == Container.OGG;
    boolean cutOff = ogg && !OggEnd.of(file).complete();
    Path log = Files.createTempFile("dikte-ffmpeg", ".log");
    Process process;
    try {
      process = new ProcessBuilder(command(program, file)).redirectError(log.toFile()).start();
    } catch (IOException e) {
      Files.delete(log);
      throw new InputException(file, withoutFfmpeg(container), e);
    }
    try {
      InputStream samples = new BufferedInputStream(process.getInputStream());
      return new FfmpegDecoder(process, log, PcmDecoder.open(samples), cutOff);
    } catch (UnsupportedAudioFileException | IOException e) {
      String problem = refusal(container, read(log));
      stop(process, log);
      throw new InputException(file, problem, e);
    }
  }

  private static List<String> command(String program, Path file) {
    List<String> command = new ArrayList<>();
    command.addAll(List.of(program, "-nostdin", "-hide_banner", "-nostats", "-v", "level+info"));
    command.addAll(List.of("-protocol_whitelist", "file", "-format_whitelist", FORMATS));
    command.addAll(List.of("-i", "file:" + file.toAbsolutePath()));
    command.addAll(List.of("-map", "0:a:0", "-map_metadata", "-1"));
    command.addAll(List.of("-codec:a", "pcm_f32be", "-f", "au", "pipe:1"));
    return command;
  }

  private static String withoutFfmpeg(Container container) {
    return container == Container.UNKNOWN
        ? "this is not WAV, FLAC, MP3, Vorbis or AIFF audio; for other formats, install ffmpeg"
        : "this is "
            + container.label()
            + " audio, which needs ffmpeg; install it on the PATH, or convert the file to WAV";
  }

  private static String refusal(Container container, String log) {
    if (log.contains("matches no streams")) {
      return "this file has no audio track";
    }
    if (log.contains("moov atom not found")) {
      return "this M4A (MP4) file is cut off before its index, so none of it can be read;"
          + " copy it from the recorder again";
    }
    return container == Container.UNKNOWN
        ? "this is not audio in any known format"
        : "ffmpeg cannot read this "
            + container.label()
            + " file; export it from the recorder's software as WAV";
  }

  private static long frames(String log, int sampleRate) {
    Matcher duration = DURATION.matcher(log);
    if (!duration.find()) {
      return Header.UNKNOWN;
    }
    double seconds = 0;
    for (int part = 1; part <= duration.groupCount(); part++) {
      seconds = 60 * seconds + Double.parseDouble(duration.group(part));
    }
    return Math.round(seconds * sampleRate);
  }

  private static String read(Path log) throws IOException {
    try (InputStream in = Files.newInputStream(log)) {
      return new String(in.readNBytes(MAX_LOG_BYTES), StandardCharsets.ISO_8859_1);
    }
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public int read(float[] samples) throws IOException {
    int count = output.read(samples);
    if (count == 0) {
      try {
        damaged |= process.waitFor() != 0 || DAMAGE.matcher(read(log)).find();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("interrupted while waiting for ffmpeg");
      }
    }
    return count;
  }

  @Override
  public boolean damaged() {
    return damaged;
  }

  @Override
  public void close() throws IOException {
    output.close();
    stop(process, log);
  }

  /** Waits for the process to end, since Windows cannot delete a log that is still open. */
  private static void stop(Process process, Path log) throws IOException {
    process.destroyForcibly().onExit().join();
    Files.deleteIfExists(log);
  }
}
