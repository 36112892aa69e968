package org.dikte.benchmarks.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import edu.cmu.sphinx.api.Configuration;
import edu.cmu.sphinx.api.Context;
import edu.cmu.sphinx.frontend.util.StreamDataSource;
import edu.cmu.sphinx.recognizer.Recognizer;
import edu.cmu.sphinx.result.Result;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.dikte.app.OwnsStandardStreams;

/**
 * Sphinx4 with its default configuration, as a process. Unlike its {@code StreamSpeechRecognizer},
 * this loads the models once, and spends no time on logs or on lattices' posteriors.
 */
final class StockSphinx4 {
  private StockSphinx4() {}

  /** Starts a JVM with its default heap and collector, and only the jars that Sphinx4 needs. */
  static List<Object> command(Path listing, Path languageModel, Path lexicon) {
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(
                entry ->
                    new File(entry).getName().matches("benchmarks.*|sphinx4-.*|commons-math3-.*"))
            .collect(Collectors.joining(File.pathSeparator));
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java"),
        "-Dfile.encoding=UTF-8",
        "-Djava.util.logging.config.file=/dev/null",
        "-cp",
        classPath,
        StockSphinx4.class.getName(),
        listing,
        languageModel.toUri(),
        lexicon.toUri());
  }

  @OwnsStandardStreams
  public static void main(String[] args) throws IOException {
    var configuration = new Configuration();
    configuration.setAcousticModelPath("resource:/edu/cmu/sphinx/models/en-us/en-us");
    configuration.setLanguageModelPath(args[1]);
    configuration.setDictionaryPath(args[2]);
    var context = new Context(configuration);
    Recognizer recognizer = context.getInstance(Recognizer.class);
    recognizer.allocate();
    var out = new PrintStream(System.out, true, UTF_8);
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      String[] idAndAudio = line.split("\t", 2);
      try (InputStream audio = Files.newInputStream(Path.of(idAndAudio[1]))) {
        context.getInstance(StreamDataSource.class).setInputStream(audio);
        var text = new StringJoiner(" ");
        for (Result result = recognizer.recognize();
            result != null;
            result = recognizer.recognize()) {
          text.add(result.getBestResultNoFiller());
        }
        out.print(idAndAudio[0] + "\t" + text + "\n");
      }
    }
  }
}
