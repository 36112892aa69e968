package org.dikte.corpora.archive;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Makes a report fit to learn from. What cannot or must not be learned is cut out, and the text is
 * split there, since joining the two sides would make word sequences that nobody said.
 */
public final class ReportCleaner {
  /** Stands where words were cut out of the running text. */
  static final String GAP = "\uFDD0";

  /** Stands for a line about the report. At the report's start or end, it leaves no gap. */
  static final String REMOVED_LINE = "\uFDD1";

  private static final Pattern LINE_END = Pattern.compile("\\R");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}\uFDD0\uFDD1&&[^\n\t]]");
  private static final Pattern RULE = Pattern.compile("(?m)^\\h*+(?:[-=~]{3,}+|[_*]{10,}+)\\h*+$");
  private static final Pattern BULLET = Pattern.compile("(?m)^\\h*+(?:[•▪●◦·\uF0B7]|[-*](?=\\h))");

  /** No word is this long; an image in Base64 is. */
  private static final Pattern ENCODED_DATA = Pattern.compile("(?<!\\S)\\S{200,}+");

  /** Template fields and marks such as {@code [**Name**]}. The innermost match first. */
  private static final Pattern BRACKETED = Pattern.compile("\\[[^\\[\\]]*+]|\\{[^{}]*+}");

  private static final int MAX_BRACKET_DEPTH = 4;
  private static final Pattern MARK =
      Pattern.compile(
          "X{3,}+|\\bx{4,}+\\b|_{2,}+|\\*{3,}+|#{3,}+|\\b(?:ABCD|XYZ|MM/DD/YY(?:YY)?)\\b"
              + "|<\\p{Lu}[\\p{Lu}_ ]{1,30}+>|[\\[\\]{}]");

  /** Takes in what a cut would leave of a broken word: {@code x-XXXX}, {@code XXXX's}. */
  private static final Pattern CUT =
      Pattern.compile(
          "(?:(?<![\\p{L}\\p{N}])(?:\\p{L}-|[\\p{L}\\p{N}]++))?"
              + "[\uFDD0\uFDD1]++(?:['’]s\\b|[\\p{L}\\p{N}]++)?");

  private static final Pattern SPACES = Pattern.compile("\\h{2,}+|[\\h&&[^ ]]");
  private static final Pattern SPACE_AT_BREAK = Pattern.compile(" \n ?|\n ");
  private static final Pattern BLANK_LINES = Pattern.compile("\n{3,}");
  private static final Pattern LOOSE_ENDS = Pattern.compile("^[-/](?=\\S)|(?<=\\S)[-/]\\z");

  private ReportCleaner() {}

  /** The clean passages of a report's text, in order. */
  public static List<Passage> clean(String report) {
    String text = Markup.strip(LINE_END.matcher(report).replaceAll("\n"));
    text = RULE.matcher(INVISIBLE.matcher(text).replaceAll("")).replaceAll("");
    text = ENCODED_DATA.matcher(text).replaceAll(GAP);
    text = HardWraps.undo(Normalizer.normalize(text, Normalizer.Form.NFC));
    text = Identifiers.cutLabelled(BULLET.matcher(text).replaceAll(""));
    for (int depth = 0; depth < MAX_BRACKET_DEPTH; depth++) {
      text = BRACKETED.matcher(text).replaceAll(GAP);
    }
    text = Identifiers.cutFromProse(text);
    return split(MARK.matcher(text).replaceAll(GAP).replace("**", ""));
  }

  private static List<Passage> split(String text) {
    String[] pieces = CUT.split(text, -1);
    List<Boolean> inProse =
        CUT.matcher(text).results().map(cut -> cut.group().contains(GAP)).toList();
    List<Integer> kept = new ArrayList<>();
    for (int i = 0; i < pieces.length; i++) {
      if (pieces[i].chars().anyMatch(Character::isLetterOrDigit)) {
        kept.add(i);
      }
    }
    List<Passage> passages = new ArrayList<>();
    for (int k = 0; k < kept.size(); k++) {
      int i = kept.get(k);
      boolean startsAtGap = k > 0 || inProse.subList(0, i).contains(true);
      boolean endsAtGap = k < kept.size() - 1 || inProse.subList(i, inProse.size()).contains(true);
      passages.add(new Passage(tidy(pieces[i]), startsAtGap, endsAtGap));
    }
    return passages;
  }

  private static String tidy(String piece) {
    String text = SPACES.matcher(LOOSE_ENDS.matcher(piece).replaceAll("")).replaceAll(" ");
    text = SPACE_AT_BREAK.matcher(text).replaceAll("\n");
    return BLANK_LINES.matcher(text).replaceAll("\n\n").strip();
  }
}
