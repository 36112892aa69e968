package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CheckCommandTest {
  private static final String REPORTS =
      "\uFEFFThe uterus is normal.\r\n\r\nFINDINGS: Left effusion.\\nIMPRESSION: Right effusion.";

  @Test
  void printsALineForEachWarning() {
    assertThat(Run.withInput(REPORTS, "check", "--sex", "m"))
        .isEqualTo(
            new Run(
                0,
                """
                1: sex: The patient is male, but the report says “uterus”. [4-10]
                3: side: The findings say “Left effusion”, but the impression says \
                “Right effusion”. [10-23, 37-51]
                """,
                ""));
  }

  @Test
  void printsAnObjectForEachReport() {
    assertThat(
            Run.withInput(
                    "Doğal.\nSol dizde kist.",
                    "check",
                    "--json",
                    "--language",
                    "tr",
                    "--exam",
                    "Sağ diz MR")
                .out())
        .isEqualTo(
            """
            {"warnings":[]}
            {"warnings":[{"kind":"SIDE",\
            "message":"İnceleme “Sağ diz MR”, ancak raporda “Sol dizde kist” yazıyor.",\
            "citations":[{"start":0,"end":14,"text":"Sol dizde kist"}]}]}
            """);
  }

  @Test
  void refusesAMistypedSex() {
    Run run = Run.dikte("check", "--sex", "femal");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("'femal' is no sex");
  }
}
