package org.dikte.server.drafting;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.dikte.server.http.Json;
import org.dikte.server.http.Refusal;

/**
 * Words that must all occur in a row, and which page of the rows is wanted. Case and accents do not
 * count, and the four Turkish forms of i are one letter.
 */
public record Search(String words, int limit, int offset) {
  public static final int MAX_LIMIT = 500;

  private static final int MAX_LENGTH = 200;
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

  /** True of a row whose {@code search} column holds each term of the JSON list that is bound. */
  static final String MATCHES =
      "NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(search, value) = 0)";

  public Search {
    if (limit < 1 || limit > MAX_LIMIT || offset < 0) {
      throw Refusal.invalid("\"limit\" is from 1 to " + MAX_LIMIT + ", and \"offset\" at least 0.");
    }
    if (words.length() > MAX_LENGTH) {
      throw Refusal.tooLarge("A search may have up to " + MAX_LENGTH + " characters.");
    }
  }

  /** The form in which both the text and the query are compared. */
  public static String fold(String text) {
    String letters =
        ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD)).replaceAll("");
    return letters.toLowerCase(Locale.ROOT).replace('ı', 'i').replace('\0', ' ');
  }

  /** The argument of {@link #MATCHES}. */
  String terms() {
    return Json.write(StringUtils.split(fold(words)));
  }
}
