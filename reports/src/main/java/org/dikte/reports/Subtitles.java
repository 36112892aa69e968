package org.dikte.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report.Piece;

/** A report as SubRip or WebVTT cues, cut at line breaks, at pauses and where a cue grows long. */
public final class Subtitles {
  private static final int MAX_CHARACTERS = 84;
  private static final int PAUSE_MILLIS = 700;

  /** Keeps a player from taking "<" or "{" as the start of a tag, which SubRip cannot escape. */
  private static final String WORD_JOINER = "\u2060";

  /** What is shown at once. */
  public record Cue(long startMillis, long endMillis, String text) {}

  private Subtitles() {}

  public static String srt(Report report) {
    StringBuilder out = new StringBuilder();
    int number = 0;
    for (Cue cue : cues(report)) {
      String text =
          cue.text().replaceAll("(<(?=[/\\p{L}])|\\{(?=\\\\)|--(?=>))", "$1" + WORD_JOINER);
      out.append(++number).append('\n').append(times(cue, ',')).append(text).append("\n\n");
    }
    return out.toString();
  }

  public static String vtt(Report report) {
    StringBuilder out = new StringBuilder("WEBVTT\n\n");
    for (Cue cue : cues(report)) {
      String text = cue.text().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
      out.append(times(cue, '.')).append(text).append("\n\n");
    }
    return out.toString();
  }

  public static List<Cue> cues(Report report) {
    List<Cue> cues = new ArrayList<>();
    String text = report.text();
    int from = 0;
    int previousEnd = 0;
    long startMillis = -1;
    long endMillis = 0;
    for (Piece piece : report.pieces()) {
      List<Word> said = piece.said();
      if (piece.text().isBlank()) {
        continue;
      }
      String space = text.substring(previousEnd, piece.offset());
      previousEnd = piece.offset() + piece.text().length();
      if (said.isEmpty()) {
        continue;
      }
      boolean full =
          previousEnd - from > MAX_CHARACTERS
              || said.get(0).startMillis() - endMillis > PAUSE_MILLIS;
      if (startMillis >= 0 && (space.contains("\n") || (full && !space.isEmpty()))) {
        cues.add(cue(startMillis, endMillis, text.substring(from, piece.offset())));
        from = piece.offset();
        startMillis = -1;
      }
      startMillis = startMillis < 0 ? said.get(0).startMillis() : startMillis;
      endMillis = said.get(said.size() - 1).endMillis();
    }
    if (startMillis >= 0) {
      cues.add(cue(startMillis, endMillis, text.substring(from)));
    }
    return cues;
  }

  /** A blank line would end the cue. */
  private static Cue cue(long startMillis, long endMillis, String text) {
    return new Cue(startMillis, endMillis, text.strip().replaceAll("\n+", "\n"));
  }

  private static String times(Cue cue, char decimalMark) {
    return time(cue.startMillis(), decimalMark)
        + " --> "
        + time(cue.endMillis(), decimalMark)
        + "\n";
  }

  private static String time(long millis, char decimalMark) {
    long seconds = millis / 1000;
    return String.format(
        Locale.ROOT,
        "%02d:%02d:%02d%c%03d",
        seconds / 3600,
        seconds / 60 % 60,
        seconds % 60,
        decimalMark,
        millis % 1000);
  }
}
