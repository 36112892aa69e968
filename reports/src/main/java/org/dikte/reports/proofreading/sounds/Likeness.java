package org.dikte.reports.proofreading.sounds;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.Sections;
import org.dikte.reports.proofreading.TextModel;

/**
 * How unlike two phones are, by the pack's groups of similar sounds: 0 for the same, a half within
 * a group, and else 1. No training changes it.
 */
public final class Likeness implements PhoneAlignment.Costs {
  private final boolean[][] similar;

  public Likeness(TextModel model) throws IOException {
    List<String> phones = model.phones();
    similar = new boolean[phones.size()][phones.size()];
    for (Sections.Line line : guarded(model.language()).lines("similar sounds")) {
      int[] group =
          Sections.split(line.text(), ",").stream()
              .mapToInt(phones::indexOf)
              .filter(phone -> phone >= 0)
              .toArray();
      for (int one : group) {
        for (int other : group) {
          similar[one][other] = true;
        }
      }
    }
  }

  /** The pack's file of what correction must respect. */
  public static Sections guarded(LanguagePack language) throws IOException {
    return Sections.read(new TextFile(language.resolve("guarded.txt"), UTF_8));
  }

  @Override
  public double of(int meant, int heard) {
    if (meant == PhoneAlignment.NOTHING || heard == PhoneAlignment.NOTHING) {
      return 1;
    }
    if (meant == heard) {
      return 0;
    }
    return similar[meant][heard] ? 0.5 : 1;
  }
}
