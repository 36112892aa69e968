package org.dikte.benchmarks.scaling;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Segment;
import org.dikte.recognizer.Session;
import org.dikte.recognizer.Transcript;
import org.dikte.reports.Reporter;

/** A program that uses the Java API: on a file, or as a live session that gets the file's sound. */
final class LibraryUse {
  private static final int CHUNKS_PER_SECOND = 10;

  private LibraryUse() {}

  public static void main(String[] args) throws IOException {
    Model model = Model.bundled("en");
    Path audio = Path.of(args[1]);
    Transcript heard = args[0].equals("session") ? live(model, audio) : model.transcribe(audio);
    Console.standard().print(new Reporter(model).report(heard).text());
  }

  private static Transcript live(Model model, Path file) throws IOException {
    int rate = model.sampleRate();
    float[] chunk = new float[rate / CHUNKS_PER_SECOND];
    List<Segment> segments = new ArrayList<>();
    try (AudioReader audio = AudioReader.open(file, rate);
        Session session = model.newSession(rate, Options.DEFAULT)) {
      for (int count = audio.read(chunk); count >= 0; count = audio.read(chunk)) {
        segments.addAll(session.accept(chunk, count));
        session.partial();
      }
      segments.addAll(session.finish());
    }
    return new Transcript(segments, List.of());
  }
}
