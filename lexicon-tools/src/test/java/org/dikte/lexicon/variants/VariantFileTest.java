package org.dikte.lexicon.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.lexicon.Pronunciation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantFileTest {
  private static final Variant HILAR =
      new Variant("hilar", new Pronunciation(List.of("HH", "IH", "L", "ER"), 0.25), "mends 2 (#7)");
  private static final Variant ILL = new Variant("ill", Pronunciation.of("IH L"), "");

  @TempDir Path folder;

  @Test
  void readsWhatItWrote() throws IOException {
    Path file = folder.resolve("variants.dict");
    VariantFile.write(List.of(ILL, HILAR), file);

    assertThat(Files.readString(file))
        .endsWith("hilar\t0.25\tHH IH L ER\t# mends 2 (#7)\nill\t1\tIH L\n");
    assertThat(read(file)).containsExactly(HILAR, ILL);
  }

  @Test
  void takesAPersonsEdits() throws IOException {
    String edited = "\uFEFF# ill 1 IH L\r\n\r\nHILAR 0,25 HH IH1 L ER0 # mends 2 (#7)";

    assertThat(read(Files.writeString(folder.resolve("edited"), edited))).containsExactly(HILAR);
  }

  @Test
  void keepsALineBreakInTheEvidenceFromBecomingAnEntry() throws IOException {
    Path file = folder.resolve("variants.dict");
    VariantFile.write(List.of(new Variant("ill", ILL.pronunciation(), "a\nher HH ER")), file);

    assertThat(read(file)).extracting(Variant::word).containsExactly("ill");
  }

  @Test
  void namesTheLineOfAWrongPhone() throws IOException {
    Path file = Files.writeString(folder.resolve("wrong"), "ill IH L\nhilar 1 HH I L ER\n");

    assertThatThrownBy(() -> read(file)).hasMessageContaining("wrong:2: phone \"I\"");
  }

  private static List<Variant> read(Path file) throws IOException {
    return VariantFile.read(
        TextFile.of(file), Set.of("HH", "IH", "L", "ER"), word -> word.toLowerCase(Locale.ROOT));
  }
}
