package org.dikte.benchmarks;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.learning.model.PlainModel;
import org.dikte.lm.GeneralEnglish;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Pruning;
import org.dikte.recognizer.ModelFolder;

/** Sphinx4's general trigram and the whole of CMUdict, for speech that is not radiology. */
public final class GeneralModel {
  private GeneralModel() {}

  /** Copies Sphinx4's own files out of its jar. */
  public static void unpack(Path languageModel, Path lexicon) throws IOException {
    copy("en-us.lm.bin", languageModel);
    copy("cmudict-en-us.dict", lexicon);
  }

  /** Compiles them for Dikte, which searches with the bigrams and rescores with the trigrams. */
  public static void compile(Path lexicon, Path folder) throws IOException {
    ModelFolder base = ModelFolder.bundled("en");
    AcousticModel acoustic = base.readAcoustic();
    Lexicon cmudict =
        LexiconFile.read(
            TextFile.of(lexicon), Set.copyOf(acoustic.hmms().phones()), base.readLanguage()::fold);
    NgramModel trigram = GeneralEnglish.load();
    NgramModel bigram = Pruning.restrict(trigram, trigram.vocabulary(), 2);
    new PlainModel(bigram, trigram, cmudict).compile(base, acoustic, folder);
  }

  private static void copy(String name, Path file) throws IOException {
    try (InputStream in = SphinxModel.englishResource(name).openStream()) {
      Files.copy(in, file, REPLACE_EXISTING);
    }
  }
}
