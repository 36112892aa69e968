package org.dikte.app.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.dikte.app.Run;
import org.dikte.corpora.language.NewPack;
import org.dikte.corpora.language.PackFolder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The lm, lexicon and language commands give the same for files as users really save them. */
class SavedFormsTest {
  private static final String TURKISH =
      "sağ akciğer alt lobda şüpheli bir nodül izlenmiştir\nsol akciğer eee doğaldır\n";

  private static final Map<String, String> FILES =
      Map.of(
          "report.txt", "SAĞ AKCİĞER alt lobda İNCE IŞIK ve şüpheli 5 mm nodül izlenmiştir.\n",
          "text.txt", TURKISH + TURKISH,
          "words.txt", "sağ\nakciğer\nşüpheli\nbir\nnodül\nizlenmiştir\n",
          "upper.arpa",
              "Sağ akciğer için bir örnek ve bunun açıklaması\n\\data\\\nngram 1=3\n\\1-grams:\n"
                  + "-0.3 IŞIK\n-0.6 İNCE\n-0.6 </s>\n\\end\\\n",
          "site.dict", ";;; Our words\nCAFÉ  K AE0 F EY1\nfake\tF EY K\nfake(2) F AE K # rare\n",
          "list.txt", "Café; kafe\n",
          "fi/reports/first.txt", "Kiveä ei ole.\n---\nMaksa on normaali.\n",
          "fi/terms/words.txt", "Sydän\n");

  private static final List<String> COMMANDS =
      List.of(
          "lm prepare @report.txt --language tr",
          "lm train @text.txt --language tr --vocabulary @words.txt --out @out/a.arpa",
          "lm convert @upper.arpa --lower-case --language tr --out @out/b.arpa",
          "lm interpolate @out/a.arpa @upper.arpa --held-out @text.txt --out @out/c.bin",
          "lm prune @out/c.bin --vocabulary @words.txt --out @out/d.arpa",
          "lm perplexity @out/a.arpa @text.txt",
          "lm select @text.txt --like @words.txt",
          "lm condition @words.txt --verbatim @text.txt --language tr",
          "lexicon convert --lexicon @site.dict",
          "lexicon train-g2p --lexicon @site.dict --out @out/g2p.bin",
          "lexicon pronounce --words @list.txt --lexicon @site.dict --g2p @out/g2p.bin",
          "lexicon evaluate-g2p --lexicon @site.dict --g2p @out/g2p.bin",
          "language words @fi --count 1000",
          "language build @fi",
          "export-model --language @fi --out @out");

  @TempDir static Path root;
  private static List<String> clean = List.of();

  private enum Form {
    CLEAN,
    WINDOWS,
    UTF_16,
    DECOMPOSED_WITH_MARK_AND_GZIPPED;

    void write(Path file, String text) throws IOException {
      String windows = text.strip().replace("\n", "\r\n");
      try (OutputStream plain = Files.newOutputStream(file);
          OutputStream out =
              this == DECOMPOSED_WITH_MARK_AND_GZIPPED ? new GZIPOutputStream(plain) : plain) {
        out.write(
            switch (this) {
              case CLEAN -> text.getBytes(UTF_8);
              case WINDOWS ->
                  windows.getBytes(
                      text.contains("ş") || text.contains("Ş") ? "windows-1254" : "windows-1252");
              case UTF_16 -> ("\uFEFF\r\n" + windows + "\r\n\r\n").getBytes("UTF-16LE");
              default ->
                  ("\uFEFF" + Normalizer.normalize(text, Normalizer.Form.NFD)).getBytes(UTF_8);
            });
      }
    }
  }

  @BeforeAll
  static void runOnCleanFiles() throws IOException {
    clean = results(Form.CLEAN);
  }

  @Test
  void caseIsFoldedByTheLanguage() {
    assertThat(clean.get(0)).startsWith("sağ akciğer alt lobda ince ışık ve şüpheli beş mili");
    assertThat(root.resolve("CLEAN/out/b.arpa"))
        .content(UTF_8)
        .contains("-0.300000\tışık", "\tince");
    assertThat(String.join("", clean)).contains("café K AE F EY\n", "\nsydän\n");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CLEAN")
  void everyFormGivesTheSameResults(Form form) throws IOException {
    assertThat(results(form)).containsExactlyElementsOf(clean);
  }

  @ParameterizedTest
  @CsvSource({"g2p.bin, lexicon pronounce a --g2p", "c.bin, lm prune --order 1 --out unused.bin"})
  void aTruncatedModelIsNamed(String name, String command) throws IOException {
    byte[] whole = Files.readAllBytes(root.resolve("CLEAN/out").resolve(name));
    Files.write(root.resolve(name), Arrays.copyOf(whole, whole.length / 2));

    assertThat(run(command + " @" + name, root).err()).contains(name + ": the file is truncated");
  }

  /** What each command prints, and then the bytes of each file that they wrote. */
  private static List<String> results(Form form) throws IOException {
    Path folder = root.resolve(form.name());
    Path out = Files.createDirectories(folder.resolve("out"));
    NewPack.write("fi", folder.resolve("fi"));
    for (Path file : new PackFolder(folder.resolve("fi")).rules()) {
      form.write(file, Files.readString(file));
    }
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      form.write(folder.resolve(file.getKey()), file.getValue());
    }
    List<String> results = new ArrayList<>();
    for (String command : COMMANDS) {
      Run run = run(command, folder);
      assertThat(run.status()).as(command + ": " + run.err()).isZero();
      results.add((run.out() + run.err()).replace(folder.toString(), ""));
    }
    try (Stream<Path> files = Files.list(out)) {
      for (Path file : files.sorted().toList()) {
        results.add(Files.readString(file, ISO_8859_1));
      }
    }
    return results;
  }

  private static Run run(String command, Path folder) {
    return Run.dikte(
        Stream.of(command.split(" "))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)) : word)
            .toArray());
  }
}
