package org.dikte.corpora.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportCleanerTest {
  /** Shows a gap as "~", and a line break as "¶" both ways. */
  private static String cleaned(String text) {
    return ReportCleaner.clean(text.replace('¶', '\n')).stream()
        .map(p -> (p.startsAtGap() ? "~" : "") + p.text() + (p.endsAtGap() ? "~" : ""))
        .collect(Collectors.joining())
        .replace("~~", "~")
        .replace('\n', '¶');
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          The XXXX are clear. => The~are clear.
          XXXX-year-old with a chest x-XXXX. => ~year-old with a chest~
          The XXXXandXXXX are [1]x[2] cm. => The~are~cm.
          Seen on [**2101-3-4**] at ___ by [NAME]. No change. => Seen on~at~by~. No change.
          Liver: [normal | [mildly] enlarged] in size, {{size}} cm => Liver:~in size,~cm
          Seen by <PERSON> for a nodule <5 mm and >2 mm. => Seen by~for a nodule <5 mm and >2 mm.
          Patient Name: Jane Roe¶MRN: 12¶DOB: 1/2/1960¶¶Clear lungs. => Clear lungs.
          Patient Name\tJane Roe¶MRN\t12345¶Referring Physician\tAnn Poe¶Clear lungs. => Clear lungs.
          Name    Jane Roe¶Patient - Jane Roe¶MRN 12345¶Patient Name Jane Roe¶Clear. => Clear.
          Patient Name\tMRN\tWard¶Jane Roe\t12345\tEast¶FINDINGS: Clear. => FINDINGS: Clear.
          <table><tr><td><p>Name</p></td><td><p>Jane Roe</p></td></tr></table><p>Clear.</p> => Clear.
          Patient motion limits the study.¶Liver\tnormal => Patient motion limits the study.¶Liver normal
          Patient:¶Jane Roe¶FINDINGS: Clear. => FINDINGS: Clear.
          MRN#12 Name: Jane Roe FINDINGS: Clear. => FINDINGS: Clear.
          Clear lungs.¶¶Electronically signed by Ann Poe on 3/4/21 => Clear lungs.
          Clear lungs. Dictated by: Ann Poe => Clear lungs.~
          The lungs¶Accession No. : A1¶are clear. => The lungs~are clear.
          Hasta Adı: Ayşe Kaya¶BULGULAR: Doğal. => BULGULAR: Doğal.
          Told Dr. Ann B. van Poe at noon. => Told Dr.~at noon.
          Mrs. O'Neil and Mr Roe's son came. => Mrs.~and Mr~son came.
          Seen by Drs. Poe and Roe today. => Seen by Drs.~today.
          TOLD DR. POE. NO CHANGE. => TOLD DR.~. NO CHANGE.
          Results were discussed with Ann Poe by phone. => Results were discussed with~by phone.
          A biopsy was approved by me. It was dictated by Ann Poe. => A biopsy was approved by me. It was dictated by~
          Note from Dr. Poe: see Dr.¶Roe today. => Note from Dr.~: see Dr.~today.
          No change.¶Ann Poe, M.D. => No change.~
          Call (555) 010-2345 or ann.poe@example.org now. => Call~or~now.
          See study CT-2021-0045678 and 12345678 too. => See study~and~too.
          <p>Heart &amp; lungs:<br>clear, <b>stable</b></p><p>End</p> => Heart & lungs:¶clear, stable¶¶End
          • Cyst.¶- Stone.¶==========¶**End** => Cyst.¶Stone.¶¶End
          """)
  void cuts(String text, String expected) {
    assertThat(cleaned(text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Compared with prior MR. The lesion at L4-L5 measures 5.7 x 2.2 cm on 03/04/2021.",
        "Known MS. IMPRESSION: Stable. Dose 1250 mGy-cm, b value 1000, 1:200,000 epinephrine.",
        "The patient: alert. Dry cough. Drain in place. An ABC is likely.",
        "FINDINGS:¶Heart normal¶Lungs clear¶¶IMPRESSION:¶1. Normal.¶2. No change.",
        "There is a small calcified granuloma in the right upper lobe¶No effusion",
      })
  void leavesAlone(String text) {
    assertThat(cleaned(text)).isEqualTo(text);
  }

  @Test
  void joinsLinesBrokenAtAMargin() {
    String wrapped =
        """
        FINDINGS: There is a small nodule in the right upper
        lobe, which is unchanged since the earlier study of
        March. It measures 4 mm and has no ground-glass rim.
        The heart is normal.
        The aorta is tortuous and there is a smooth and well-
        defined cyst in the liver that was also seen by Dr.
        Poe.
        IMPRESSION: No change.
        """;
    assertThat(cleaned(wrapped))
        .isEqualTo(
            "FINDINGS: There is a small nodule in the right upper lobe, which is unchanged since"
                + " the earlier study of March. It measures 4 mm and has no ground-glass rim. The"
                + " heart is normal.¶The aorta is tortuous and there is a smooth and well-defined"
                + " cyst in the liver that was also seen by Dr.~.¶IMPRESSION: No change.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a", "A", "Aa ", " ", "[", "1", "a.", "a-", "\n", "<p ", "XXXX a ", "MRN: "})
  @Timeout(20)
  void longRunsTakeLinearTime(String unit) {
    assertThat(cleaned("Start.\n\n" + unit.repeat(100_000))).startsWith("Start.");
  }
}
