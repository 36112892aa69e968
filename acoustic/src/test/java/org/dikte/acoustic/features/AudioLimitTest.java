package org.dikte.acoustic.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AudioLimitTest {
  private static final int RATE = 8000;

  @Test
  void takesARecordingUpToItsLimitAndNoLonger(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("two-seconds.wav");
    AudioFormat format = new AudioFormat(RATE, 16, 1, true, false);
    var audio =
        new AudioInputStream(new ByteArrayInputStream(new byte[4 * RATE]), format, 2 * RATE);
    AudioSystem.write(audio, AudioFileFormat.Type.WAVE, file.toFile());

    assertThat(new AudioLimit(2, "cut it").read(file, RATE, (samples, count) -> {}).millis())
        .isEqualTo(2000);
    assertThatThrownBy(() -> new AudioLimit(1, "cut it").read(file, RATE, (samples, count) -> {}))
        .hasMessage(file + ": it is longer than 1 s; cut it");
  }
}
