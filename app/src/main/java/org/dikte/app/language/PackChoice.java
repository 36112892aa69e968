package org.dikte.app.language;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name a pack, and the sounds to build its model with. */
final class PackChoice {
  @Parameters(paramLabel = "PACK", arity = "0..1", description = "Default: the current folder.")
  private String pack = ".";

  @Option(
      names = "--acoustic",
      paramLabel = "DIR",
      description = "A Sphinx acoustic model, in place of the English one.")
  private @Nullable Path acoustic;

  LanguagePack open() throws IOException {
    return LanguagePack.find(pack);
  }

  /** Sounds that have every phone of the pack's words. */
  AcousticModel sounds(LanguagePack language) throws IOException {
    AcousticModel sounds =
        acoustic == null
            ? ModelFolder.bundled(PackLexicon.LENDER).readAcoustic()
            : SphinxModel.compile(acoustic);
    PackLexicon lexicon = PackLexicon.of(language);
    Set<String> missing = new TreeSet<>();
    lexicon.ownPhones().forEach(phone -> missing.addAll(lexicon.map().target(phone)));
    missing.removeAll(Set.copyOf(sounds.hmms().phones()));
    if (!missing.isEmpty()) {
      throw new InputException(
          "the acoustic model lacks the phones "
              + String.join(" ", missing)
              + "; the English model needs a phone-map.txt in the pack, and a model with the"
              + " pack's own phones needs --acoustic and no such file");
    }
    return sounds;
  }
}
