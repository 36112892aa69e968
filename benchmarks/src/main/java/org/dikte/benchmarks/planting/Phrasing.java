package org.dikte.benchmarks.planting;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;

/**
 * The little that the planter knows of a language.
 *
 * @param sides matches a side; group 1 is the left, group 2 the right
 * @param unsure matches what makes a sentence unfit to contradict: a hedge, a limit, the past
 * @param denial matches a whole sentence that only denies; the group "what" holds the things
 * @param denials formats that deny a thing
 * @param assertions formats that assert a thing
 */
record Phrasing(
    Locale locale,
    String impressionHeading,
    Pattern findings,
    Pattern impression,
    String left,
    String right,
    Pattern sides,
    Pattern bothSides,
    Pattern negation,
    Pattern unsure,
    Pattern denial,
    Pattern listSeparator,
    List<String> denials,
    List<String> assertions,
    Set<String> emptyWords) {

  static Phrasing of(String language) throws InputException {
    return switch (language) {
      case "en" -> english();
      case "tr" -> turkish();
      default -> throw new InputException("errors can be planted in en and tr, not in " + language);
    };
  }

  private static Phrasing english() {
    return new Phrasing(
        Locale.ENGLISH,
        "IMPRESSION:",
        pattern("\\b(?:findings|interpretation):"),
        pattern("\\b(?:impressions?|conclusions?):"),
        "left",
        "right",
        pattern("\\b(?:(left)|(right))\\b"),
        pattern("\\b(?:bilateral\\w*|both|bibas\\w+|biapical)\\b"),
        pattern("\\b(?:no|not|without|negative|absent|free of|clear of|normal|unremarkable)\\b"),
        pattern(
            "\\b(?:may|might|could|possibl\\w+|probabl\\w+|likely|if|versus|cannot|recommend\\w*"
                + "|suggest\\w*|consider\\w*|other\\w*|additional|new|change\\w*|prior|previous\\w*"
                + "|resol\\w+|history|but|however)\\b"),
        pattern(
            "(?:there (?:is|are|was|were) )?no (?:evidence (?:of|for) )?(?<what>.+?)"
                + "(?: (?:is|are|was|were))?"
                + "(?: (?:seen|identified|noted|present|demonstrated|visualized|appreciated))?\\.?"),
        pattern(",? (?:or|and) |, "),
        List.of("No %s.", "No evidence of %s.", "There is no %s.", "Negative for %s."),
        List.of("%s.", "There is %s.", "%s is present.", "Findings consistent with %s."),
        Set.of(
            ("there with this that these those from within into which also seen noted present left"
                    + " right sided were have been evidence identified demonstrated findings"
                    + " appears measuring measures approximately consistent compatible again")
                .split(" ", -1)));
  }

  private static Phrasing turkish() {
    return new Phrasing(
        Locale.forLanguageTag("tr"),
        "SONUÇ:",
        pattern("\\bbulgular:"),
        pattern("\\b(?:sonuç(?: ve öneriler)?|kanı):"),
        "sol",
        "sağ",
        pattern("\\b(?:(sol)|(sağ))(?=(?:da|daki)?\\b)"),
        pattern("\\b(?:bilateral|her iki|iki taraf)"),
        pattern("m[ae](?:d[ıi]|m[ıi]ş|m[ae]kt|y[ae]n)|m[ıiuü]yor|\\b(?:yok|değil|normal|doğal)"),
        pattern("[ae]bil|öneri|şüphe|\\b(?:ancak|başka|diğer|yeni|önceki|eski|ek)\\b"),
        pattern(
            "(?<what>.+?) (?:yok(?:tur)?"
                + "|(?:izlenme|saptanma|görülme|gözlenme)(?:d[ıi]|m[ıi]şt[ıi]r|m[ae]kt[ae]d[ıi]r))\\.?"),
        pattern(",? (?:ve|veya|ya da) |, "),
        List.of("%s saptanmadı.", "%s izlenmemiştir.", "%s yoktur.", "%s görülmemektedir."),
        List.of("%s.", "%s izlendi.", "%s mevcuttur.", "%s saptanmıştır."),
        Set.of(
            ("sağda solda olup olan izlendi izlenmiştir izlenmektedir mevcut mevcuttur vardır"
                    + " uyumlu uyumludur çapında boyutunda görüldü saptandı lehine bulgu bulgusu")
                .split(" ", -1)));
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
  }
}
