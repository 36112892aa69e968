package org.dikte.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.neural.hub.Hub;
import org.dikte.neural.onnx.Precision;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallerTest {
  private static final Hub.Progress UNWATCHED = (file, bytes, total) -> {};
  private static final String TURKISH = "_|abcçdefgğhıijklmnoöprsştuüvyz";

  @TempDir private Path folder;
  private InstalledModels models;
  private Path published;

  @BeforeEach
  void publish() throws IOException {
    models = new InstalledModels(folder.resolve("home"));
    published = new TinyModel(false, TinyModel.ENGLISH, 1).save(folder.resolve("tiny"));
  }

  @Test
  void theLatestModelIsTheDefaultOfItsLanguageAlone() throws IOException {
    assertThat(models.defaultFor("en")).isEmpty();
    InstalledModel first = installer("en").install(published);
    InstalledModel second =
        installer("en")
            .install(new TinyModel(true, TinyModel.ENGLISH, 2).save(folder.resolve("zed")));
    InstalledModel turkish =
        installer("tr").install(new TinyModel(true, TURKISH, 3).save(folder.resolve("a b")));

    assertThat(models.all()).containsExactly(turkish, first, second);
    assertThat(first.sha256()).isNotEqualTo(second.sha256());
    assertThat(models.defaultFor("en")).contains(second);
    assertThat(models.defaultFor("tr")).contains(turkish);
    models.choose(first);
    assertThat(models.defaultFor("en")).contains(first);
    models.remove("tiny");
    assertThat(models.defaultFor("en")).contains(second);
    assertThatThrownBy(() -> models.remove("..")).hasMessageContaining("no model named");
  }

  @Test
  void aModelOfAnotherLanguageIsRefused() throws IOException {
    Path turkish = new TinyModel(true, TURKISH, 3).save(folder.resolve("turkish"));

    assertThatThrownBy(() -> installer("en").install(turkish))
        .hasMessageContaining("letters çğıöşü");
    assertThatThrownBy(() -> installer("tr").install(published)).hasMessageContaining("--language");
  }

  @Test
  void aDownloadThatBreaksOffGoesOnFromThere() throws IOException {
    try (MockHub mock = new MockHub(published)) {
      mock.breakAt = 20_000;
      assertThatThrownBy(() -> installer("en").install("acme/tiny", mock.hub(), UNWATCHED))
          .hasMessageContaining("Run the command again");
      assertThat(models.all()).isEmpty();

      mock.breakAt = Integer.MAX_VALUE;
      mock.starts.clear();
      List<Long> left = new ArrayList<>();
      InstalledModel model =
          installer("en")
              .install("acme/tiny", mock.hub(), (file, bytes, total) -> left.add(total - bytes));

      assertThat(mock.starts).containsExactly(20_000);
      assertThat(left).isSortedAccordingTo((a, b) -> Long.compare(b, a)).endsWith(0L);
      assertThat(model.sha256()).isEqualTo(installer("en").install(published).sha256());
      assertThat(models.downloadsOf("acme/tiny")).doesNotExist();
    }
  }

  @Test
  void aGarbledDownloadIsDeletedAndAHubWithoutRangesStartsAgain() throws IOException {
    try (MockHub mock = new MockHub(published)) {
      mock.garbles = true;
      assertThatThrownBy(() -> installer("en").install("acme/tiny", mock.hub(), UNWATCHED))
          .hasMessageContaining("wrong checksum");
      mock.garbles = false;
      mock.ignoresRanges = true;
      mock.breakAt = 20_000;
      assertThatThrownBy(() -> installer("en").install("acme/tiny", mock.hub(), UNWATCHED))
          .hasMessageContaining("the download failed");
      mock.breakAt = Integer.MAX_VALUE;

      assertThat(installer("en").install("acme/tiny", mock.hub(), UNWATCHED).name())
          .isEqualTo("acme/tiny");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "acme/other, has no config.json",
    "acme/private, answers 401",
    "../tiny, neither a folder"
  })
  void aWrongNameIsExplained(String name, String message) throws IOException {
    try (MockHub mock = new MockHub(published)) {
      assertThatThrownBy(() -> installer("en").install(name, mock.hub(), UNWATCHED))
          .isInstanceOf(InputException.class)
          .hasMessageContaining(message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          config.json;              wav2vec2;                whisper;                 model_type is "whisper"
          config.json;              "num_hidden_layers":2;   "num_hidden_layers":3;   is missing
          config.json;              "hidden_size":32;        "hidden_size":64;        has the shape
          config.json;              "num_attention_heads":4; "num_attention_heads":5; does not run
          config.json;              [5,8,8];                 [5,8,3];                 no multiple of 20 ms
          config.json;              };                       ,;                       not JSON
          vocab.json;               |;                       +;                       a token between words
          preprocessor_config.json; 16000;                   0;                       at 0 Hz
          """)
  void aFaultyModelLeavesTheInstalledOneWhole(String file, String from, String to, String message)
      throws IOException {
    InstalledModel old = installer("en").install(published);
    Files.writeString(
        published.resolve(file), Files.readString(published.resolve(file)).replace(from, to));

    assertThatThrownBy(() -> installer("en").install(published))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
    assertThat(models.defaultFor("en")).contains(old);
    old.open(1).close();
  }

  @Test
  void weightsThatAreCutOffOrNotTheOnesNamedAreRefused() throws IOException {
    Installer pinned =
        new Installer(models, LanguagePack.load("en"), Precision.INT8, Optional.of("0".repeat(64)));
    assertThatThrownBy(() -> pinned.install(published)).hasMessageContaining("not the one given");

    Path weights = published.resolve("model.safetensors");
    byte[] whole = Files.readAllBytes(weights);
    for (int length : new int[] {whole.length / 2, 100, 0}) {
      Files.write(weights, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> installer("en").install(published)).hasMessageContaining("cut off");
    }
    Files.delete(weights);
    assertThatThrownBy(() -> installer("en").install(published))
        .hasMessageContaining("save_pretrained");
    assertThat(models.all()).isEmpty();
  }

  private Installer installer(String language) throws IOException {
    return new Installer(models, LanguagePack.load(language), Precision.INT8, Optional.empty());
  }
}
