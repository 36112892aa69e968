package org.dikte.benchmarks.scaling;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.app.Console;
import org.dikte.app.Dikte;
import org.dikte.benchmarks.Usage;
import org.dikte.benchmarks.Workspace;
import org.dikte.benchmarks.ZipfText;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.ModelFolder;

/** Makes each input when it is first needed, from a seed and the bundled packs' own text. */
final class Inputs {
  private static final long SEED = 10;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** In a pair's transcript, one word in so many is another. */
  private static final int WRONG_ONE_IN = 15;

  private final Path folder;
  private final int scale;
  private final LanguagePack english = LanguagePack.load("en");
  private final Verbalizer verbalizer = new Verbalizer(english);
  private final List<Report> reports = Archive.shuffled(List.of(english.resolve("reports")), SEED);
  private final Map<Input, Path> made = new EnumMap<>(Input.class);

  /** Each input is so many times its usual size. */
  Inputs(Path folder, int scale) throws IOException {
    FileUtils.deleteDirectory(folder.toFile());
    this.folder = Files.createDirectories(folder);
    this.scale = scale;
  }

  Path get(Input input) throws IOException, InterruptedException {
    Path path = made.get(input);
    if (path == null) {
      path =
          make(
              input,
              input.usualCount * scale,
              folder.resolve(input.name().toLowerCase(Locale.ROOT)));
      made.put(input, path);
    }
    return path;
  }

  private Path make(Input input, int count, Path path) throws IOException, InterruptedException {
    return switch (input) {
      case DICTATIONS -> Speech.dictations(reports, count, verbalizer, path);
      case RECORDING, CLIP -> Speech.recording(get(Input.DICTATIONS), count, path);
      case LONG_DICTATION -> Speech.joined(get(Input.DICTATIONS), count, path);
      case WORD_TAKES -> Speech.wordTakes(count, path);
      case REPORTS, FEW_REPORTS ->
          jsonLines(texts().limit(count).map(text -> Map.of("text", text)), path);
      case LINES -> Files.write(path, texts().limit(count).map(OneLine::escape).toList());
      case LONG_LINE -> oneLine(texts(), count, path);
      case SPOKEN -> Files.write(path, texts().limit(count).map(this::spoken).toList());
      case LONG_SPOKEN -> oneLine(texts().map(this::spoken), count, path);
      case PAIRS -> jsonLines(texts().limit(count).map(Inputs::pair), path);
      case TEXT -> ZipfText.write(path, count, SEED);
      case ARPA -> madeBy(Path.of(path + ".arpa"), "lm", "train", get(Input.TEXT), "--out");
      case SITE_MODEL -> madeBy(path, "train", "--reports", get(Input.REPORTS), "--out");
      case LEXICON -> lexicon(count, path);
      case WORDS -> Files.write(path, unknownWords(count));
      case PACK -> turkishPack(count, path);
      case SERVER -> accounts(count, path);
    };
  }

  /** The reports, round and round. */
  private Stream<String> texts() {
    return Stream.iterate(0, i -> (i + 1) % reports.size()).map(i -> reports.get(i).text());
  }

  private String spoken(String text) {
    return verbalizer.speak(text).stream().map(SpokenWord::word).collect(joining(" "));
  }

  private static Path oneLine(Stream<String> texts, int words, Path file) throws IOException {
    Stream<String> all = texts.flatMap(text -> Stream.of(text.strip().split("\\s+", -1)));
    return Files.writeString(file, all.limit(words).collect(joining(" ", "", "\n")));
  }

  private static Map<String, String> pair(String text) {
    var random = new SplittableRandom(text.hashCode());
    List<String> words = List.of(text.split("\\s+", -1));
    Stream<String> heard =
        words.stream()
            .map(
                word ->
                    random.nextInt(WRONG_ONE_IN) > 0
                        ? word
                        : words.get(random.nextInt(words.size())));
    return Map.of("reference", text, "asr", heard.collect(joining(" ")));
  }

  private static Path jsonLines(Stream<Map<String, String>> objects, Path path) throws IOException {
    return Files.write(
        Path.of(path + ".jsonl"),
        objects.map(object -> JSON.valueToTree(object).toString()).toList());
  }

  private static Path lexicon(int count, Path file) throws IOException {
    Lexicon all = ModelFolder.bundled("en").readLexicon();
    List<String> words = new ArrayList<>(all.words());
    Collections.shuffle(words, new Random(SEED));
    LexiconFile.write(
        all.filter(Set.copyOf(words.subList(0, Math.min(count, words.size())))::contains), file);
    return file;
  }

  /** Two words of the reports joined, so that no lexicon has them. */
  private List<String> unknownWords(int count) {
    List<String> words =
        reports.stream()
            .flatMap(report -> Stream.of(report.text().split("[^a-z]+", -1)))
            .filter(word -> word.length() > 3 && word.length() < 8)
            .distinct()
            .toList();
    var random = new SplittableRandom(SEED);
    return Stream.generate(
            () -> words.get(random.nextInt(words.size())) + words.get(random.nextInt(words.size())))
        .limit(count)
        .toList();
  }

  private static Path turkishPack(int files, Path pack) throws IOException {
    FileUtils.copyDirectory(
        Workspace.checkout("corpora/src/main/resources/org/dikte/languages/tr").toFile(),
        pack.toFile());
    try (Stream<Path> all = Files.list(pack.resolve("reports"))) {
      for (Path file : all.sorted().skip(files).toList()) {
        Files.delete(file);
      }
    }
    return pack;
  }

  private static Path accounts(int count, Path data) throws IOException {
    PrintStream nowhere =
        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
    Console quiet = new Console(InputStream.nullInputStream(), nowhere, nowhere, false);
    for (int i = 0; i < count; i++) {
      if (Dikte.run(quiet, "user", "add", "user" + i, "--data", data.toString()) != 0) {
        throw new InputException(data, "no account could be made here");
      }
    }
    return data;
  }

  /** What a command writes to the path that is given to it last. */
  private Path madeBy(Path path, Object... arguments) throws IOException, InterruptedException {
    List<Object> command = Workspace.dikte(arguments);
    command.add(path);
    Usage.of(command, folder.resolve("preparation"));
    return path;
  }
}
