package org.dikte.learning.training;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dikte.acoustic.features.FeatureSettings;

/**
 * When the words and phones of a recording were said. Pauses are the gaps between them.
 *
 * @param warnings what a user should know about the audio
 */
public record Timing(List<Span> words, List<Span> phones, int frameCount, List<String> warnings) {
  /** A word or a phone, over the frames from {@code start} up to {@code end}. */
  public record Span(String text, int start, int end) {}

  /** Lines of NIST's CTM: the id, the channel, the start, the duration and the text. */
  public static String ctm(String id, List<Span> spans) {
    StringBuilder lines = new StringBuilder();
    String name = id.replaceAll("[\\s\\h]+", "_");
    for (Span span : spans) {
      String duration = seconds(span.end() - span.start());
      lines.append(String.join(" ", name, "1", seconds(span.start()), duration, span.text()));
      lines.append('\n');
    }
    return lines.toString();
  }

  /** A TextGrid of Praat in its long form, with the tiers "words" and "phones". */
  public String textGrid() {
    return "File type = \"ooTextFile\"\nObject class = \"TextGrid\"\n\n"
        + range("", 0, frameCount)
        + "tiers? <exists>\nsize = 2\nitem []:\n"
        + tier(1, "words", words)
        + tier(2, "phones", phones);
  }

  private String tier(int number, String name, List<Span> spans) {
    List<Span> intervals = withPauses(spans);
    StringBuilder text = new StringBuilder("    item [" + number + "]:\n");
    text.append("        class = \"IntervalTier\"\n");
    text.append("        name = ").append(quoted(name)).append('\n');
    text.append(range("        ", 0, frameCount));
    text.append("        intervals: size = ").append(intervals.size()).append('\n');
    for (int i = 0; i < intervals.size(); i++) {
      Span span = intervals.get(i);
      text.append("        intervals [").append(i + 1).append("]:\n");
      text.append(range("            ", span.start(), span.end()));
      text.append("            text = ").append(quoted(span.text())).append('\n');
    }
    return text.toString();
  }

  /** Praat wants a tier without gaps. */
  private List<Span> withPauses(List<Span> spans) {
    List<Span> intervals = new ArrayList<>();
    int reached = 0;
    for (Span span : spans) {
      if (span.start() > reached) {
        intervals.add(new Span("", reached, span.start()));
      }
      intervals.add(span);
      reached = span.end();
    }
    if (reached < frameCount) {
      intervals.add(new Span("", reached, frameCount));
    }
    return intervals;
  }

  private static String range(String indent, int start, int end) {
    return indent + "xmin = " + seconds(start) + "\n" + indent + "xmax = " + seconds(end) + "\n";
  }

  private static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }

  private static String seconds(int frames) {
    return String.format(Locale.ROOT, "%.2f", frames * FeatureSettings.FRAME_MILLIS / 1000.0);
  }
}
