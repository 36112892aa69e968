package org.dikte.app.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Run;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.PhoneMap;
import org.dikte.lm.Arpa;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Follows docs/new-language.md from nothing to a Finnish transcript. The reports are model-written,
 * and the clip is synthetic: espeak-ng's voice fi+f2 says a sentence that they do not have.
 */
class NewLanguageTest {
  private static final String REPORT = "Vasemmassa munuaisessa on 5 mm kivi.\n";
  private static final Map<String, String> TRANSLATIONS =
      Map.of(
          "period", "piste",
          "comma\\b(?!s)", "pilkku",
          "millimeters", "millimetriä",
          "centimeters", "senttimetriä");

  @TempDir Path folder;
  private Path pack;
  private Path clip;

  @BeforeEach
  void startAPack() throws IOException {
    pack = folder.resolve("fi");
    clip = resource("finnish.flac");
    assertThat(Run.dikte("language", "new", "fi", "--out", pack).status()).isZero();
    for (String name : List.of("pack.txt", "marks.txt", "phrases.txt")) {
      for (Map.Entry<String, String> word : TRANSLATIONS.entrySet()) {
        edit(name, word.getKey(), word.getValue());
      }
    }
    Files.copy(resource("finnish-reports.txt"), pack.resolve("reports/first.txt"));
  }

  @Test
  void aPackNeedsNoJavaAndTravelsWithItsModels() throws IOException {
    assertThat(Run.dikte("language", "check", pack).out()).contains("TODO", "0 faults");
    assertThat(Run.dikte("transcribe", "--language", pack, clip).err()).contains("no model yet");
    Files.writeString(pack.resolve("patients.txt"), "not a file of the pack");
    assertThat(Run.dikte("language", "build", pack).status()).isZero();

    assertThat(Run.dikte("transcribe", "--language", pack, clip).out()).isEqualTo(REPORT);
    assertThat(
            Run.withInput("kaksikymmentäyksi millimetriä piste", "format", "--language", pack)
                .out())
        .isEqualTo("21 mm.\n");
    Path site = folder.resolve("site");
    Path reports = pack.resolve("reports");
    assertThat(Run.dikte("train", "--language", pack, "--reports", reports, "--out", site).status())
        .isZero();

    edit("marks.txt", "piste", "stop");
    assertThat(Run.dikte("transcribe", "--language", pack, clip).err()).contains("is newer");
    FileUtils.deleteDirectory(reports.toFile());
    Files.delete(pack.resolve("pack.txt"));
    assertThat(Run.dikte("transcribe", "--model", site, clip).out()).isEqualTo(REPORT);
    assertThat(FileUtils.listFiles(site.toFile(), null, true))
        .extracting(file -> file.getName())
        .contains("marks.txt")
        .doesNotContain("first.txt", "patients.txt");
  }

  @Test
  void stemsAndEndingsAreJoinedIntoWords() throws IOException {
    Files.writeString(
        pack.resolve("suffixes.txt"),
        "[harmony]\nA = a ; after a o u\nA = ä ; after ä ö y\n[endings noun]\nssA\nstA\nllA\n");
    Files.writeString(pack.resolve("terms/organs.stems"), "[noun]\nmunuaise keuhko vasemma\n");
    assertThat(Run.dikte("language", "words", pack, "--units", "stem-ending").out())
        .contains("keuhkosta\tkeuhko +sta\n");
    assertThat(Run.dikte("language", "build", pack, "--units", "stem-ending").status()).isZero();
    Path plain = folder.resolve("plain");
    Run.dikte("export-model", "--language", pack, "--out", plain);
    assertThat(
            Arpa.read(TextFile.of(plain.resolve("first-pass.arpa")), w -> w).vocabulary().words())
        .contains("munuaise", "+ssa")
        .doesNotContain("munuaisessa");

    Model model = Model.open(pack.resolve("model"));
    var words = model.transcribe(clip).words();

    assertThat(words.get(1).text()).isEqualTo("munuaisessa");
    assertThat(words.get(1).startMillis()).isEqualTo(words.get(0).endMillis());
    assertThat(words.get(1).endMillis() - words.get(1).startMillis()).isBetween(600L, 1200L);
    assertThat(words.get(1).confidence()).isGreaterThan(0.5);
    assertThat(words).flatMap(word -> word.alternatives()).noneMatch(a -> a.text().contains("+"));
    try (AudioReader audio = AudioReader.open(clip, model.sampleRate());
        Session session = model.newSession(model.sampleRate(), Options.DEFAULT)) {
      float[] firstWords = new float[5 * model.sampleRate() / 2];
      session.accept(firstWords, audio.read(firstWords));
      assertThat(session.partial()).contains("vasemmassa").noneMatch(word -> word.contains("+"));
    }
  }

  @Test
  void comparesUnitsOnHeldOutTextAndSpeech() throws IOException {
    Path text = Files.writeString(folder.resolve("held-out.txt"), "Pernassa on kivi.");
    Path manifest =
        Files.writeString(folder.resolve("m.tsv"), "id\taudio\ttext\na\t" + clip + "\t" + REPORT);
    Files.writeString(pack.resolve("suffixes.txt"), "[endings noun]\n-\nssa\n");
    Files.writeString(pack.resolve("terms/organs.stems"), "[noun]\nperna\n");

    Run run = Run.dikte("language", "compare", pack, "--text", text, "--manifest", manifest);

    assertThat(run.out())
        .containsPattern("words +\\d+ +33.33% .* 0.00%\n")
        .containsPattern("stem-ending +\\d+ +0.00% +1.33 ")
        .contains("inflections", "morphs", "hybrid");
  }

  @Test
  void theCheckNamesEachFault() throws IOException {
    edit("sounds.txt", "\nä = ä", "");
    edit("numbers.txt", "\n31 = .*", "\n31 = kolmekymmentä");
    edit("pack.txt", "\\[sides]", "[sides]\nlévy");
    edit("pack.txt", "\nwords\n", "\nsyllables\n");

    Run run = Run.dikte("language", "check", pack);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains("no rule for ä", "31 comes back as 30", "lévy", "there are no such units");
    assertThat(Run.dikte("language", "build", pack).status()).isEqualTo(1);
    assertThat(pack.resolve("model")).doesNotExist();
    assertThat(Run.dikte("language", "new", "fi", "--out", pack).err()).contains("here already");
  }

  @Test
  void aTermThatWouldBeLostIsNamed() throws IOException {
    Files.writeString(pack.resolve("terms/words.txt"), "Perna, SAPPI # organs\r\nCafé");
    Files.writeString(pack.resolve("terms/more.txt"), "haima");

    assertThat(Run.dikte("language", "words", pack).out())
        .contains("\nperna\n", "\nsappi\n")
        .doesNotContain("organs");
    assertThat(Run.dikte("language", "check", pack).out())
        .contains("more.txt: this is not read", "[alphabet] in café");
    assertThat(Run.dikte("language", "build", pack).err()).contains("has no sound: café;");
  }

  @Test
  void aSeedLexiconMustShowEveryLetter() throws IOException {
    edit("sounds.txt", "(?s)\n\\[letters].*", "");
    writeSeed("maksa on normaali piste pilkku kivi");
    assertThat(Run.dikte("language", "build", pack).err()).containsPattern("how to say .*ä");

    writeSeed("maksa on normaali piste pilkku kivi abcdefghijklmnopqrstuvwxyzäö");
    assertThat(Run.dikte("language", "build", pack).status()).isZero();
    assertThat(Run.dikte("lexicon", "pronounce", "--language", pack, "kivinä").out())
        .startsWith("kivinä K IY V IY N AA\n");
  }

  @Test
  void aSphinxModelMayBringTheSounds() throws IOException {
    PhoneMap map = PackLexicon.of(LanguagePack.read(pack)).map();
    Set<String> phones = new TreeSet<>();
    StringBuilder rules = new StringBuilder("\n[letters]\n");
    for (String letter : map.phones()) {
      phones.addAll(map.target(letter));
      rules.append(letter + " = " + String.join(" ", map.target(letter)) + "\n");
    }
    Files.writeString(pack.resolve("sounds.txt"), "[phones]\n" + String.join(",", phones) + rules);
    Files.delete(pack.resolve("phone-map.txt"));
    Path sphinx = Files.createDirectory(folder.resolve("sphinx"));
    try (var files =
        Files.list(ClassPath.find("/edu/cmu/sphinx/models/en-us/en-us").orElseThrow())) {
      for (Path file : files.toList()) {
        Files.copy(file, sphinx.resolve(file.getFileName().toString()));
      }
    }

    assertThat(Run.dikte("language", "build", pack, "--acoustic", sphinx).status()).isZero();
    assertThat(Run.dikte("transcribe", "--language", pack, clip).out()).isEqualTo(REPORT);
  }

  @Test
  void importedUnitsAreSaidAsTheirLetters() throws IOException {
    Run.dikte("language", "build", pack);
    String units = "vasemma +ssa munuaise +ssa on viisi millimetriä kivi piste";
    Path arpa = folder.resolve("units.arpa");
    Run.dikte("lm", "train", Files.writeString(folder.resolve("units"), units), "--out", arpa);
    Path model = folder.resolve("imported");

    Run.dikte("import-model", "--language", pack, "--first-pass", arpa, "--out", model);

    assertThat(Run.dikte("transcribe", "--model", model, clip).out()).isEqualTo(REPORT);
  }

  /** Each letter of these words is its own phone. */
  private void writeSeed(String words) throws IOException {
    Files.write(
        pack.resolve("terms/seed.dict"),
        Stream.of(words.split(" ")).map(word -> word + word.replace("", " ")).toList());
  }

  private void edit(String file, String pattern, String replacement) throws IOException {
    Path path = pack.resolve(file);
    Files.writeString(path, Files.readString(path).replaceAll(pattern, replacement));
  }

  static Path resource(String name) throws IOException {
    return ClassPath.find("/org/dikte/app/language/" + name).orElseThrow();
  }
}
