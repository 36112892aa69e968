package org.dikte.server.compat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.apache.commons.lang3.ArrayUtils;
import org.dikte.corpora.audio.Resampler;
import org.dikte.recognizer.Draft;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Session;
import org.dikte.server.http.Refusal;
import org.dikte.server.live.Pcm;
import org.dikte.server.live.Streams;
import org.jspecify.annotations.Nullable;

/**
 * The audio of one vosk client, from a configuration on. Each call returns its one answer, and the
 * socket is not read meanwhile, which holds a fast sender back.
 */
final class VoskStream {
  /** What vosk-server assumes. */
  private static final int USUAL_RATE = 8000;

  private static final byte[] WAV = "RIFF".getBytes(StandardCharsets.US_ASCII);

  /** How MP3, Ogg, FLAC, AIFF, WebM and M4A files start. As samples they would be noise. */
  private static final Pattern OTHER_FILE =
      Pattern.compile("(?s)ID3[\\x02-\\x04]|OggS|fLaC|FORM|\\x1AE\\xDF\\xA3|....ftyp");

  private final Model model;
  private final VoskConfig config;
  private final Streams streams;
  private final Streams.Seat seat;
  private final VoskResults results;
  private @Nullable Session session;
  private int sampleRate;
  private long samples;
  private long samplesBeforeSession;

  /** The half of a sample at which the last message ended, if it did. */
  private byte[] leftOver = new byte[0];

  VoskStream(Model model, VoskConfig config, Streams streams, Streams.Seat seat) {
    this.model = model;
    this.config = config;
    this.streams = streams;
    this.seat = seat;
    this.results = new VoskResults(config);
  }

  ObjectNode accept(ByteBuffer message) throws IOException {
    byte[] bytes = Arrays.copyOf(leftOver, leftOver.length + message.remaining());
    message.get(bytes, leftOver.length, message.remaining());
    bytes = sampleRate == 0 ? afterHeader(bytes) : bytes;
    leftOver = ArrayUtils.subarray(bytes, bytes.length - bytes.length % Short.BYTES, bytes.length);
    short[] audio = Pcm.samples(bytes);
    Session open = session();
    List<Draft> drafts = new ArrayList<>();
    // A second at a time, so that a long message does not keep other streams waiting.
    for (int at = 0; at < audio.length; at += sampleRate) {
      short[] part = ArrayUtils.subarray(audio, at, at + sampleRate);
      drafts.addAll(seat.lane().call(() -> open.acceptDrafts(part, part.length)));
    }
    samples += audio.length;
    return drafts.isEmpty() ? results.partial(seat.lane().call(open::partial)) : result(drafts);
  }

  /** Ends what is being said. More audio may follow. */
  ObjectNode finish() {
    Session open = session;
    session = null;
    return result(open == null ? List.of() : seat.lane().call(open::finishDrafts));
  }

  private Session session() {
    if (session == null) {
      Options options = Options.DEFAULT.withNBest(Math.max(1, config.maxAlternatives()));
      session = model.newSession(sampleRate, options);
      samplesBeforeSession = samples;
    }
    return session;
  }

  private ObjectNode result(List<Draft> drafts) {
    List<Segment> segments = new ArrayList<>();
    boolean skipped = false;
    for (Draft draft : drafts) {
      Optional<CompletableFuture<Optional<Segment>>> settling =
          draft.isFinal() ? Optional.empty() : streams.settle(draft);
      skipped |= !draft.isFinal() && settling.isEmpty();
      settling.map(CompletableFuture::join).orElse(draft.heard()).ifPresent(segments::add);
    }
    long offsetMillis = samples == 0 ? 0 : samplesBeforeSession * 1000 / sampleRate;
    ObjectNode result = results.result(segments, offsetMillis);
    return skipped ? result.put("skipped", "busy") : result;
  }

  /** Many clients send a WAV file as it is. Its header then says what the rate is. */
  private byte[] afterHeader(byte[] first) throws IOException {
    if (OTHER_FILE.matcher(new String(first, StandardCharsets.ISO_8859_1)).lookingAt()) {
      throw Refusal.invalid(
          "Send 16-bit samples or a WAV file here, and other files to /v1/audio/transcriptions.");
    }
    if (!Arrays.equals(ArrayUtils.subarray(first, 0, WAV.length), WAV)) {
      sampleRate = config.sampleRate() == 0 ? USUAL_RATE : config.sampleRate();
      return first;
    }
    ByteArrayInputStream in = new ByteArrayInputStream(first);
    try {
      AudioFormat format = AudioSystem.getAudioInputStream(in).getFormat();
      sampleRate = (int) format.getSampleRate();
      if (Resampler.supports(sampleRate)
          && format.matches(new AudioFormat(sampleRate, Short.SIZE, 1, true, false))) {
        return in.readAllBytes();
      }
    } catch (UnsupportedAudioFileException e) {
      throw Refusal.invalid("The WAV header cannot be read. Send only the samples.");
    }
    throw Refusal.invalid("The audio must be mono, 16-bit PCM.");
  }
}
