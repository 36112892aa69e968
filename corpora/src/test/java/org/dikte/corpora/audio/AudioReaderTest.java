package org.dikte.corpora.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.dikte.corpora.audio.Sounds.hear;
import static org.dikte.corpora.audio.Sounds.snr;
import static org.dikte.corpora.audio.Sounds.sweep;
import static org.dikte.corpora.audio.Sounds.wav;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.dikte.corpora.audio.Sounds.Heard;
import org.dikte.corpora.io.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AudioReaderTest {
  private static final float[] SOUND = sweep(16000, 2, 10000);

  @TempDir Path folder;

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("clip.wav"), bytes);
  }

  private Path encoded(String options) throws IOException {
    return Sounds.ffmpeg(file(wav(16000, SOUND)), options, folder.resolve("encoded.wav"));
  }

  @ParameterizedTest
  @ValueSource(ints = {8000, 11025, 16000, 22050, 44100, 48000})
  void everyRateGivesTheSameSignalAtTheSameTime(int rate) throws IOException {
    Path file = file(wav(rate, sweep(rate, 2, 10000)));
    Heard heard = hear(file);
    assertThat(heard.samples().length).isBetween(31999, 32001);
    assertThat(snr(SOUND, heard.samples(), 0)).isGreaterThan(40);
    assertThat(heard.warnings()).isEmpty();
    try (AudioReader reader = AudioReader.open(file, 16000)) {
      assertThat(reader.sourceSampleRate()).isEqualTo(rate);
      assertThat(reader.durationSeconds()).hasValue(2);
    }
  }

  /** Each file is named ".wav", whatever it holds. */
  @ParameterizedTest
  @CsvSource({
    "-c:a pcm_u8 -f wav, false, 30, 0",
    "-c:a pcm_s24le -ar 48000 -f wav, false, 40, 0",
    "-c:a pcm_s32le -f wav, false, 70, 0",
    "-c:a pcm_f32le -f wav, false, 70, 0",
    "-c:a pcm_f64le -f wav, false, 70, 0",
    "-c:a pcm_alaw -ar 8000 -f wav, false, 30, 0",
    "-c:a pcm_mulaw -f wav, false, 30, 0",
    "-c:a pcm_s24be -f aiff, false, 70, 0",
    "-c:a pcm_s8 -f au, false, 30, 0",
    "-f flac, false, 70, 0",
    "-sample_fmt s32 -ar 44100 -af pan=stereo|c0=c0|c1=c0 -f flac, false, 40, 0",
    "-b:a 64k -f mp3, false, 15, 1700",
    "-ar 44100 -q:a 2 -af pan=stereo|c0=c0|c1=c0 -f mp3, false, 10, 1700",
    "-ar 8000 -b:a 32k -write_xing 0 -id3v2_version 0 -f mp3, false, 15, 2300",
    "-c:a libvorbis -f ogg, false, 15, 0",
    "-c:a libvorbis -q:a 10 -ar 48000 -af pan=5.1|c0=c0 -f ogg, false, 15, 0",
    "-c:a vorbis -strict -2 -q:a 8 -ar 44100 -af pan=stereo|c0=c0|c1=c0 -f ogg, false, 10, 1700",
    "-c:a adpcm_ima_wav -f wav, true, 15, 0",
    "-rf64 always -f wav, true, 70, 0",
    "-c:a aac -f mp4, true, 15, 0",
    "-c:a libopus -f ogg, true, 10, 0",
    "-c:a libopus -f webm, true, 10, 0",
  })
  void formatsAreReadByContent(String options, boolean needsFfmpeg, int minSnr, int maxDelay)
      throws IOException {
    Path file = encoded(options);
    Heard heard = hear(file);
    assertThat(heard.samples().length).isBetween(31900, 36000);
    assertThat(snr(SOUND, heard.samples(), maxDelay)).isGreaterThan(minSnr);
    assertThat(heard.warnings()).isEmpty();
    try (Decoder decoder = Decoders.open(file)) {
      assertThat(decoder instanceof FfmpegDecoder).isEqualTo(needsFfmpeg);
      assertThat((double) decoder.header().frames() / decoder.header().sampleRate())
          .isBetween(1.9, 2.3);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 0", "0, 1", "1, -1", "0.3, 1"})
  void stereoGivesTheSignalOfItsLouderChannel(double left, double right) throws IOException {
    float[] first = sweep(16000, 2, 10000 * left);
    float[] second = sweep(16000, 2, 10000 * right);
    assertThat(snr(SOUND, hear(file(wav(16000, first, second))).samples(), 0)).isGreaterThan(70);
  }

  @Test
  void hissInTheUnusedChannelIsLeftOut() throws IOException {
    Random random = new Random(1);
    float[] hiss = new float[SOUND.length];
    for (int i = 0; i < hiss.length; i++) {
      hiss[i] = 2000 + (float) random.nextGaussian() * 200;
    }
    assertThat(snr(SOUND, hear(file(wav(16000, hiss, SOUND))).samples(), 0)).isGreaterThan(40);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, -1, 0x7FFFF000})
  void sizesThatWereNeverFilledInAreIgnored(int size) throws IOException {
    byte[] bytes = wav(16000, 300, SOUND);
    ByteBuffer.wrap(bytes).putInt(4, Integer.reverseBytes(size));
    ByteBuffer.wrap(bytes).putInt(348, Integer.reverseBytes(size));
    Heard heard = hear(file(bytes));
    assertThat(heard.samples()).hasSize(SOUND.length);
    assertThat(snr(SOUND, heard.samples(), 0)).isGreaterThan(70);
    assertThat(heard.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-f wav",
        "-c:a pcm_s24le -f wav",
        "-f flac",
        "-f mp3",
        "-c:a libvorbis -q:a 9 -page_duration 100000 -f ogg",
        "-c:a libopus -page_duration 100000 -f ogg",
        "-c:a libopus -f webm",
        "-c:a adpcm_ima_wav -f wav",
        "-movflags faststart -f mp4"
      })
  void aCutFileGivesWhatIsThereAndAWarning(String options) throws IOException {
    byte[] whole = Files.readAllBytes(encoded(options));
    Heard heard = hear(file(Arrays.copyOf(whole, whole.length * 3 / 4 + 1)));
    assertThat(heard.samples().length).isBetween(8000, 28000);
    assertThat(snr(SOUND, heard.samples(), 1700)).isGreaterThan(10);
    assertThat(heard.warnings()).singleElement().asString().contains("cut off");
  }

  @Test
  void aDamagedFlacBlockKeepsTheTimes() throws IOException {
    byte[] bytes = Files.readAllBytes(encoded("-f flac"));
    bytes[bytes.length * 3 / 4] ^= 1;
    Heard heard = hear(file(bytes));
    assertThat(heard.samples()).hasSize(SOUND.length);
    assertThat(heard.warnings()).singleElement().asString().contains("damaged");
  }

  @Test
  void aDamagedFlacTagDoesNoHarm() throws IOException {
    byte[] bytes = Files.readAllBytes(encoded("-f flac"));
    int vendorLength = 46;
    bytes[vendorLength + 3] = 0x7F;
    assertThat(snr(SOUND, hear(file(bytes)).samples(), 0)).isGreaterThan(70);
  }

  @Test
  void emptyAndTinyFilesAreRead() throws IOException {
    assertThat(hear(file(new byte[0])).warnings()).containsExactly("the recording is empty");
    assertThat(hear(file(wav(44100, new float[0]))).samples()).isEmpty();
    assertThat(hear(file(wav(48000, sweep(48000, 0.005, 9000)))).samples()).hasSize(80);
  }

  @ParameterizedTest
  @CsvSource({"0, digital silence", "40, very quiet (at most -61 dBFS)", "90000, clipped"})
  void aBadLevelIsNamed(double amplitude, String hint) throws IOException {
    Heard heard = hear(file(wav(16000, sweep(16000, 1, amplitude))));
    assertThat(heard.warnings()).singleElement().asString().contains(hint);
  }

  @Test
  void aStrangeNameIsJustAName() throws IOException {
    Path file = Files.move(encoded("-f mp4"), folder.resolve("-i $(x) 'a' %d;b.m4a"));
    assertThat(snr(SOUND, hear(file).samples(), 0)).isGreaterThan(15);
  }

  @Test
  void aPlaylistCannotReachOtherFiles() throws IOException {
    encoded("-f wav");
    Path list =
        Files.writeString(folder.resolve("list"), "ffconcat version 1.0\nfile encoded.wav\n");
    assertThatThrownBy(() -> hear(list))
        .hasMessage(list + ": this is not audio in any known format");
  }

  @Test
  void withoutFfmpegTheFormatAndTheRemedyAreNamed() throws IOException {
    Path file = file(new byte[] {2, 'd', 's', 's'});
    String absent = folder.resolve("ffmpeg").toString();
    assertThatThrownBy(() -> FfmpegDecoder.open(absent, file, Container.DSS))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("clip.wav", "DSS", "needs ffmpeg");
  }

  @Test
  void whatIsNotARecordingIsNamed() throws IOException {
    assertThatThrownBy(() -> hear(folder)).hasMessageContaining("folder");
    assertThatThrownBy(() -> hear(folder.resolve("gone.wav")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("gone.wav: no such file");
    assertThatThrownBy(() -> hear(file(wav(5, SOUND)))).hasMessageContaining("5 Hz");
    Path text = Files.writeString(folder.resolve("notes.wav"), "The lungs are clear.");
    assertThatThrownBy(() -> hear(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("notes.wav: this is not");
  }

  @Test
  void liveAudioMayArriveInPiecesOfAnySize() {
    float[] input = sweep(44100, 2, 10000);
    Resampler resampler = new Resampler(44100, 16000);
    FloatBuffer output = FloatBuffer.allocate(32002);
    Random random = new Random(2);
    for (int at = 0, end; at < input.length; at = end) {
      end = Math.min(input.length, at + random.nextInt(random.nextBoolean() ? 9 : 9000));
      output.put(resampler.push(Arrays.copyOfRange(input, at, end), end - at));
    }
    output.put(resampler.finish());
    assertThat(output.position()).isBetween(31999, 32001);
    assertThat(snr(SOUND, output.array(), 0)).isGreaterThan(40);
  }
}
