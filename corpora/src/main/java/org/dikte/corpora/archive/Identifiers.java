package org.dikte.corpora.archive;

import static org.dikte.corpora.archive.ReportCleaner.GAP;
import static org.dikte.corpora.archive.ReportCleaner.REMOVED_LINE;

import java.util.regex.Pattern;

/**
 * Finds what could identify a person, by its label or its shape. It errs towards cutting, since a
 * lost word costs a language model little. A name with no title or label goes unnoticed.
 */
final class Identifiers {
  /** Labels that mean an identifier only at the start of a line. */
  private static final String LINE_LABELS =
      "patient|pt|name|sex|gender|age|id|acc|account|acct|visit|encounter|csn|fin|room|bed|address"
          + "|tel|physician|radiologist|provider|attending|resident|technologist|sonographer"
          + "|transcriptionist|signature|signed|cc\\h+to|copy\\h+to|workstation"
          + "|hasta|doktor|hekim|cinsiyet|eri[sş]im|[iİ]mzalayan|raporlayan|onaylayan";

  /** Labels that mean an identifier anywhere. */
  private static final String LABELS =
      "(?:patient|pt\\.?|first|last)(?:['’]s)?\\h+(?:name|id)|mrn|mr(?=\\h*#)|medical\\h+record|ssn"
          + "|accession|d\\.?o\\.?b\\.?|date\\h+of\\h+birth|birth\\h*date|(?:tele)?phone|fax|e-?mail"
          + "|pager|(?:referring|ordering|requesting|attending|reading|interpreting)"
          + "\\h+(?:physician|provider|doctor|radiologist|md)"
          + "|hasta\\h+ad[ıI](?:\\h+soyad[ıI])?|ad[ıI]?\\h+soyad[ıI]?|t\\.?c\\.?\\h+kimlik"
          + "|(?:[iİ]steyen|gönderen)\\h+(?:hek[iİ]m|doktor)|protokol|doğum\\h+tarih[iİ]";

  /** In a table, only the gap to the next cell follows a label. */
  private static final String LABEL_END =
      "(?:\\h+(?:number|no\\.?|id|name))?(?:\\h*+[:#=]|\\t|\\h{2}|\\h\\p{Pd}\\h)";

  /** Labels that start no sentence, and so need no mark. */
  private static final String BARE_LABELS = "(?:patient(?:['’]s)?\\h+(?:name|id)|mrn|ssn)\\b";

  private static final String LINE_LABEL = "(?:" + LINE_LABELS + "|" + LABELS + ")";

  private static final String SIGNED =
      "(?:electronically\\h+)?(?:signed|dictated|transcribed|approved|verified|finalized)\\h+by\\b";
  private static final String SIGNED_LINE =
      "(?:(?:this|final|report|was|has|been|document)\\h+){0,5}"
          + ("(?:electronically\\h+signed|"
              + SIGNED
              + "|(?:read|reported|ordered|reviewed|referred|requested|performed|interpreted)"
              + ("\\h+by" + LABEL_END + ")"));

  /** Where the report proper resumes, should it share a line with the identifiers. */
  private static final String SECTION =
      "\\b(?:exam(?:ination)?|study|procedure|(?:clinical\\h+)?(?:history|indications?)|technique"
          + "|comparison|findings|impression|conclusion|addendum|bulgular|sonuç)\\h*:";

  /** The rest of the line, or the next line if the label stands alone. */
  private static final String VALUE = ":?\\h*+\n?[^\n]*?(?=" + SECTION + "|$)";

  private static final int FLAGS =
      Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.MULTILINE;
  private static final Pattern LABELLED_LINE =
      Pattern.compile(
          "^\\h*+(?:"
              + LINE_LABEL
              + LABEL_END
              + "|"
              + BARE_LABELS
              + "|"
              + SIGNED_LINE
              + ")"
              + VALUE,
          FLAGS);

  /** A table's row of labels, with the row of values below it. */
  private static final Pattern LABELLED_ROWS =
      Pattern.compile(
          "^\\h*+(?:" + LINE_LABEL + ":?\\t\\h*+)" + LINE_LABEL + "(?=:?(?:\\t|$)).*+\n.*\\t.*+",
          FLAGS);

  private static final Pattern LABELLED =
      Pattern.compile(
          "\\b(?:(?:" + LABELS + ")" + LABEL_END + "|" + SIGNED + "\\h*:)" + VALUE, FLAGS);

  private static final String PARTICLES = "(?:(?:van|von|de|del|der|di|la|al|el|bin)[ -]){0,2}";
  private static final String NOT_A_TITLE = "(?!(?:Drs?|DR|Doctor|Mrs?|Ms|Prof)\\b)";

  /** An initial or a capitalised word, but not a heading. */
  private static final String NAME_WORD =
      (PARTICLES + NOT_A_TITLE)
          + ("(?:\\p{Lu}\\.(?=\\h*+" + PARTICLES + "\\p{Lu})|\\p{Lu}[\\p{L}'’-]{0,40}+(?![:\\d]))");

  private static final String NAME = NAME_WORD + "(?:\\h*+" + NAME_WORD + "){0,3}";
  private static final String DEGREE =
      "(?:M\\.D\\.|D\\.O\\.|(?:MD|DO|MBBS|RN|NP|PA-C|PhD|FRCR)\\b)";

  /** The title is kept, since it is dictated. In capitals, only DR is sure to be one. */
  private static final Pattern TITLED =
      Pattern.compile(
          "\\b((?:Drs?|DR|Mrs?|Ms|Prof)\\b\\.?+|(?:MRS?|MS)\\.(?=\\h+\\p{Lu}{2})|Doctor|Miss)\\h*+\n?"
              + (NAME + "(?:\\h+(?:and|&)\\h+" + NAME + ")?")
              + ("(?:,?\\h+"
                  + DEGREE
                  + ")?|\\b((?:[Dd]r|mrs?)\\.)\\h*+"
                  + NOT_A_TITLE
                  + "\\p{L}++"));

  private static final Pattern WITH_DEGREE =
      Pattern.compile("\\b" + NAME + "(?:,\\h*+" + DEGREE + "|\\h+M\\.?D\\b\\.?)");
  private static final Pattern TOLD =
      Pattern.compile(
          "\\b((?:discussed with|communicated to|called to|relayed to|[Nn]urse|(?i:"
              + SIGNED
              + "))\\h+)"
              + ("(?!\\p{Lu}{2,4}\\b)" + NAME));

  /** Mail and web addresses, social security and telephone numbers, birth dates, long numbers. */
  private static final Pattern BY_SHAPE =
      Pattern.compile(
          "(?<![\\w.+-])[\\w.+-]++@[\\w-]++\\.[\\w.-]*\\w|\\b(?:https?://|www\\.)\\S++"
              + "|\\b\\d{3}-\\d{2}-\\d{4}\\b"
              + "|(?:\\+\\d{1,3}[-. ]?)?(?:\\(\\d{3,4}\\) ?|\\b\\d{3,4}[-. ])\\d{3}[-. ]\\d{2} ?\\d{2}\\b"
              + "|\\b(?:DOB|born(?: on)?)\\h+(?:\\p{Lu}\\p{L}+ \\d\\d?, )?\\d[\\d/.-]*\\d"
              + "|(?<![\\w-])(?=[\\w-]{0,30}?(?:\\d{6}|\\p{Lu}-?\\d{5}))[\\w-]++");

  private Identifiers() {}

  /** Cuts header and signature lines, and the labelled identifiers within other lines. */
  static String cutLabelled(String text) {
    String cut = LABELLED_ROWS.matcher(text).replaceAll(REMOVED_LINE + " ");
    cut = LABELLED_LINE.matcher(cut).replaceAll(REMOVED_LINE + " ");
    return LABELLED.matcher(cut).replaceAll(GAP + " ");
  }

  static String cutFromProse(String text) {
    String cut = BY_SHAPE.matcher(text).replaceAll(GAP);
    cut = TITLED.matcher(cut).replaceAll("$1$2 " + GAP);
    cut = WITH_DEGREE.matcher(cut).replaceAll(GAP);
    return TOLD.matcher(cut).replaceAll("$1" + GAP);
  }
}
