package org.dikte.corpora.text;

import java.util.Arrays;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;

/**
 * The input of a grammar, between a start and an end marker. Speech has one atom a word. Writing
 * has one for each word, digit, sign and run of line breaks, and in some languages for each ending
 * after an apostrophe.
 */
final class Atoms {
  static final String START = "<start>";
  static final String END = "<end>";
  static final String LINE = "\n";
  static final String PARAGRAPH = "\n\n";

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final String[] ASCII = new String[128];

  static {
    for (char c = 0; c < ASCII.length; c++) {
      ASCII[c] = String.valueOf(c);
    }
  }

  private String[] keys;
  private String[] texts;
  private boolean[] tight;
  private int size;

  private Atoms(int capacity) {
    keys = new String[capacity + 2];
    texts = new String[capacity + 2];
    tight = new boolean[capacity + 2];
    add(START, START, false);
  }

  /** The atoms of folded words. Word {@code i} is atom {@code i + 1}. */
  static Atoms ofSpeech(List<String> words) {
    Atoms atoms = new Atoms(words.size());
    for (String word : words) {
      atoms.add(word, word, false);
    }
    atoms.add(END, END, false);
    return atoms;
  }

  static Atoms ofWriting(String text, LanguagePack pack) {
    Atoms atoms = new Atoms(text.length() / 4);
    boolean endings = Endings.areUsedBy(pack);
    boolean tight = false;
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      int end = at + 1;
      if (isSpace(c)) {
        end = atoms.addSpace(text, at);
      } else if (Character.isLetter(c) || (endings && tight && joinsLetters(text, at))) {
        end = wordEnd(text, at + 1, !endings);
        String word = text.substring(at, end);
        atoms.add(pack.fold(word), word, tight);
      } else {
        String sign = sign(text, at);
        atoms.add(sign, sign, tight);
      }
      tight = !isSpace(c);
      at = end;
    }
    atoms.add(END, END, false);
    return atoms;
  }

  /** The index of the end marker. */
  int end() {
    return size - 1;
  }

  /** The folded form, which rules match. */
  String key(int at) {
    return keys[at];
  }

  /** The form as it was written. */
  String text(int at) {
    return texts[at];
  }

  /** Whether no space comes before the atom. */
  boolean isTight(int at) {
    return tight[at];
  }

  boolean isWord(int at) {
    return !keys[at].isEmpty() && Character.isLetter(keys[at].charAt(0));
  }

  /** Whether the atom is an apostrophe and the ending after it. */
  boolean isEnding(int at) {
    return keys[at].length() > 1 && keys[at].charAt(0) == '\'';
  }

  boolean isDigit(int at) {
    return keys[at].length() == 1 && keys[at].charAt(0) >= '0' && keys[at].charAt(0) <= '9';
  }

  /** Whether the atom is a digit that goes on from the digit before it. */
  boolean continuesNumber(int at) {
    return tight[at] && isDigit(at) && isDigit(at - 1);
  }

  /**
   * Whether the atom is the digit of a name such as L4, which stands apart from what precedes it.
   */
  boolean continuesName(int at) {
    return tight[at]
        && isDigit(at)
        && isWord(at - 1)
        && keys[at - 1].length() == 1
        && !tight[at - 1];
  }

  private int addSpace(String text, int start) {
    int breaks = 0;
    int at = start;
    for (; at < text.length() && isSpace(text.charAt(at)); at++) {
      if (text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !text.startsWith("\n", at + 1))) {
        breaks++;
      }
    }
    if (breaks > 0) {
      String key = breaks == 1 ? LINE : PARAGRAPH;
      add(key, key, false);
    }
    return at;
  }

  private void add(String key, String text, boolean isTight) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      texts = Arrays.copyOf(texts, 2 * size);
      tight = Arrays.copyOf(tight, 2 * size);
    }
    keys[size] = key;
    texts[size] = text;
    tight[size++] = isTight;
  }

  static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == BYTE_ORDER_MARK));
  }

  private static int wordEnd(String text, int start, boolean overApostrophes) {
    int at = start;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!Character.isLetter(c)
          && !(overApostrophes && joinsLetters(text, at))
          && Character.getType(c) != Character.NON_SPACING_MARK) {
        break;
      }
    }
    return at;
  }

  /** Whether an apostrophe stands here, with a letter after it. */
  private static boolean joinsLetters(String text, int at) {
    char c = text.charAt(at);
    return (c == '\'' || c == '’')
        && at + 1 < text.length()
        && Character.isLetter(text.charAt(at + 1));
  }

  /** One form for each sign: a dash is a hyphen or a minus, and a quote opens or closes. */
  private static String sign(String text, int at) {
    char c = text.charAt(at);
    char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
    if (c == '"') {
      return Character.isLetterOrDigit(next) ? "“" : "”";
    }
    if (Character.getType(c) == Character.DASH_PUNCTUATION) {
      boolean leading =
          at == 0 || isSpace(text.charAt(at - 1)) || "(=:".indexOf(text.charAt(at - 1)) >= 0;
      return leading && (Character.isDigit(next) || next == '.') ? "−" : "-";
    }
    return c < ASCII.length ? ASCII[c] : String.valueOf(c);
  }
}
