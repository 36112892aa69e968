package org.dikte.reports.templates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.dikte.corpora.io.InputException;
import org.dikte.reports.templates.Blanks.Blank;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
  @Test
  void expandsDefaultsBlanksAndPickLists() throws IOException {
    Expansion expansion =
        Template.of("Knee", "[Side*: | right | left] knee: [Bones: Intact.]\r\n[Other]").expand();

    assertThat(expansion.text()).isEqualTo("⟦Side*⟧ knee: Intact.\n⟦Other⟧");
    assertThat(expansion.fields())
        .containsExactly(
            new Field("Side", 0, 7, true, List.of("right", "left")),
            new Field("Bones", 14, 21, false, List.of()),
            new Field("Other", 22, 29, false, List.of()));
    assertThat(Blanks.find(expansion.text()))
        .containsExactly(new Blank("Side", 0, 7, true), new Blank("Other", 22, 29, false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "One\\n[Two; Knee:2: this field is not closed",
        "[One: [Two]]; Knee:1: this field is not closed",
        "[right | left]; Knee:1: this field is not closed",
        "One\\n\\ntwo]; Knee:3: this ] closes no field",
        "' '; Knee: the template \"Knee\" must have"
      })
  void namesTheLineOfAFault(String source, String message) {
    assertThatThrownBy(() -> Template.of("Knee", source.replace("\\n", "\n")))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(message);
  }

  @Property(seed = "1", tries = 300)
  void escapedTextComesOutAsItWas(
      @ForAll @StringLength(max = 12) @Chars({'a', ' ', '[', ']', '|', ':', '*', '\\', '#'})
          String inner)
      throws IOException {
    String plain = "<" + inner + ">";
    String source =
        TemplateParser.escape(plain, "[]") + "[A: " + TemplateParser.escape(plain, "[]|") + "]";

    assertThat(Template.of("A", source).expand().text()).isEqualTo(plain + plain);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "A ⟦Size⟧ cyst.; A cyst.",
        "A cyst ⟦Size⟧.; A cyst.",
        "⟦Size⟧ Cyst.; Cyst.",
        "A ⟦One⟧ ⟦Two⟧ cyst: ⟦Three⟧; A cyst:",
        "One\\n⟦Other⟧\\n\\nTwo; One\\n\\nTwo",
        "A  [sic]  cyst.\\n; A  [sic]  cyst.\\n",
        "⟦⟧; ''"
      })
  void removesBlanksAndNothingElse(String draft, String signed) {
    assertThat(Blanks.removed(draft.replace("\\n", "\n"))).isEqualTo(signed.replace("\\n", "\n"));
  }
}
