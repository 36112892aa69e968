package org.dikte.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dikte.corpora.language.LanguagePack;

/** A copy of the English pack, whose files a test may change. */
public final class PackCopy {
  private static final List<String> FILES =
      List.of(
          "pack", "marks", "numbers", "phrases", "spellings", "checks/grammar", "checks/medicine");

  private PackCopy() {}

  public static LanguagePack ofEnglish(Path folder) throws IOException {
    LanguagePack english = LanguagePack.load("en");
    Files.createDirectory(folder.resolve("checks"));
    for (String name : FILES) {
      Files.copy(english.resolve(name + ".txt"), folder.resolve(name + ".txt"));
    }
    return LanguagePack.read(folder);
  }
}
