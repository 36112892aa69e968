package org.dikte.recognizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.io.VersionedFolder;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.language.PackFolder;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.lexicon.G2p;
import org.dikte.lexicon.LetterRules;
import org.dikte.lexicon.TrainedG2p;
import org.dikte.lm.NgramModel;
import org.dikte.lm.topics.Topics;
import org.dikte.recognizer.search.Pronunciations;
import org.jspecify.annotations.Nullable;

/**
 * A model on disk. Beside the parts that recognition maps, it holds the full lexicon and the G2P
 * model, which only the tools that add words read.
 */
public final class ModelFolder {
  private static final int FORMAT = 1;
  private static final String LANGUAGE = "language.txt";
  private static final String PACK = "language";
  private static final String BUILT_FROM = "built-from.txt";
  private static final String ACOUSTIC = "acoustic.bin";
  private static final String LENDER = "acoustic-of.txt";
  private static final String PRONUNCIATIONS = "pronunciations.bin";
  private static final String FIRST_PASS = "first-pass.lm";
  private static final String RESCORING = "rescoring.lm";
  private static final String TOPICS = "topics.bin";
  private static final String LEXICON = "lexicon.dict";
  private static final String G2P = "g2p.bin";

  private final Path content;

  /** Where the pack is, unless it is a bundled one. */
  private final Path pack;

  private @Nullable ModelParts parts;

  private ModelFolder(Path content, Path pack) {
    this.content = content;
    this.pack = pack;
  }

  public static ModelFolder open(Path folder) throws IOException {
    Path content = versioned(folder).current();
    return new ModelFolder(content, content.resolve(PACK));
  }

  /**
   * The bundled model of a language: from the folder that the property {@code dikte.models} names,
   * or else from {@code dikte-models} on the class path.
   */
  public static ModelFolder bundled(String language) throws IOException {
    String unpacked = System.getProperty("dikte.models");
    Path folder =
        unpacked == null
            ? ClassPath.find("/org/dikte/models/" + language).orElse(null)
            : Path.of(unpacked, language);
    if (folder == null || !Files.isDirectory(folder)) {
      LanguagePack.load(language); // Says which languages there are, if this is none of them.
      throw new InputException(
          "there is no bundled model for \"" + language + "\"; is dikte-models on the class path?");
    }
    return open(folder);
  }

  /**
   * The model of a language that a user {@linkplain LanguagePack#find names}: a bundled one, or the
   * one that was built in a pack's folder from its files as they are now.
   */
  public static ModelFolder ofLanguage(String codeOrFolder) throws IOException {
    if (LanguagePack.isBundled(codeOrFolder)) {
      return bundled(codeOrFolder.toLowerCase(Locale.ROOT));
    }
    PackFolder pack = LanguagePack.find(codeOrFolder).files();
    Path mark = pack.model().resolve(BUILT_FROM);
    if (!Files.exists(mark) || !Files.readString(mark).strip().equals(pack.fingerprint())) {
      throw new InputException(
          pack.root(),
          (Files.exists(mark) ? "the pack is newer than its model" : "the pack has no model yet")
              + "; run \"dikte language build "
              + codeOrFolder
              + "\"");
    }
    return new ModelFolder(versioned(pack.model()).current(), pack.root());
  }

  /** Notes the {@linkplain PackFolder#fingerprint fingerprint} of the pack that a model is of. */
  public static void markBuiltFrom(Path folder, String fingerprint) throws IOException {
    Files.writeString(folder.resolve(BUILT_FROM), fingerprint + "\n");
  }

  /**
   * Writes a model, with its pack unless that is a bundled one. One that is in the folder already
   * stays whole until the new one is.
   */
  public static void write(Path folder, ModelParts parts, Lexicon lexicon, G2p g2p)
      throws IOException {
    versioned(folder)
        .replace(
            content -> {
              writeWords(content, parts, lexicon, g2p);
              parts.acoustic().write(content.resolve(ACOUSTIC));
            });
  }

  /**
   * Writes a bundled model whose sounds are those of the model {@code lender} in the folder beside
   * it, and are not stored again.
   */
  public static void writeBeside(
      String lender, Path folder, ModelParts parts, Lexicon lexicon, G2p g2p) throws IOException {
    versioned(folder)
        .replace(
            content -> {
              writeWords(content, parts, lexicon, g2p);
              Files.writeString(content.resolve(LENDER), lender + "\n");
            });
  }

  /** Letter-to-sound rules are not written, since the pack has them. */
  private static void writeWords(Path content, ModelParts parts, Lexicon lexicon, G2p g2p)
      throws IOException {
    Files.writeString(content.resolve(LANGUAGE), parts.language().code() + "\n");
    if (!parts.language().isBundled()) {
      PackFolder pack = parts.language().files();
      pack.copy(pack.rules(), content.resolve(PACK));
    }
    parts.pronunciations().write(content.resolve(PRONUNCIATIONS));
    parts.firstPass().write(content.resolve(FIRST_PASS));
    parts.rescoring().write(content.resolve(RESCORING));
    parts.topics().write(content.resolve(TOPICS));
    LexiconFile.write(lexicon, content.resolve(LEXICON));
    if (g2p instanceof TrainedG2p trained) {
      trained.write(content.resolve(G2P));
    }
  }

  /** The code of its language, which is quicker to read than the pack. */
  public String readLanguageCode() throws IOException {
    return code(content.resolve(LANGUAGE));
  }

  public LanguagePack readLanguage() throws IOException {
    if (Files.isDirectory(pack)) {
      return LanguagePack.read(pack);
    }
    String code = readLanguageCode();
    if (!LanguagePack.isBundled(code)) {
      throw new InputException(
          content,
          "its language \""
              + code
              + "\" is neither bundled nor in it; copy or build the model again");
    }
    return LanguagePack.load(code);
  }

  /** Read once, so that all the profiles over this object share them. */
  public synchronized ModelParts readParts() throws IOException {
    if (parts == null) {
      LanguagePack language = readLanguage();
      AcousticModel acoustic = readAcoustic();
      NgramModel firstPass = NgramModel.read(content.resolve(FIRST_PASS));
      NgramModel rescoring = NgramModel.read(content.resolve(RESCORING));
      int words = firstPass.vocabulary().size();
      if (rescoring.vocabulary().size() != words) {
        throw new InputException(
            content, "its n-grams are of different models; copy or build it again");
      }
      parts =
          new ModelParts(
              language,
              acoustic,
              Pronunciations.read(content.resolve(PRONUNCIATIONS), acoustic.hmms(), words),
              firstPass,
              rescoring,
              Topics.read(content.resolve(TOPICS)));
    }
    return parts;
  }

  public synchronized AcousticModel readAcoustic() throws IOException {
    return parts != null ? parts.acoustic() : AcousticModel.read(acousticFile());
  }

  /** Every word that the model can pronounce without guessing: far more than it listens for. */
  public Lexicon readLexicon() throws IOException {
    Set<String> phones = Set.copyOf(readAcoustic().hmms().phones());
    return LexiconFile.read(new TextFile(content.resolve(LEXICON), UTF_8), phones, word -> word);
  }

  public G2p readG2p() throws IOException {
    Path file = content.resolve(G2P);
    if (Files.exists(file)) {
      return G2p.read(file);
    }
    PackLexicon pack = PackLexicon.of(readLanguage());
    if (!LetterRules.areIn(pack)) {
      throw new InputException(file, "the file is missing; copy or build the model again");
    }
    return LetterRules.of(pack);
  }

  /** Differs between any two acoustic models, and is the same for copies of one. */
  public String acousticFingerprint() throws IOException {
    return BinaryReader.fingerprint(acousticFile());
  }

  /** The same for the rest of what the search knows: words, pronunciations and n-grams. */
  public String wordsFingerprint() throws IOException {
    return BinaryReader.fingerprint(content.resolve(PRONUNCIATIONS))
        + "-"
        + BinaryReader.fingerprint(content.resolve(FIRST_PASS));
  }

  private Path acousticFile() throws IOException {
    Path lender = content.resolve(LENDER);
    if (!Files.exists(lender)) {
      return content.resolve(ACOUSTIC);
    }
    Path models = content.resolve("../..").normalize();
    return open(models.resolve(code(lender))).content.resolve(ACOUSTIC);
  }

  /** The code of a language, which is all that a file holds. */
  private static String code(Path file) throws IOException {
    String code = new String(Files.readAllBytes(file), UTF_8).strip();
    if (!code.matches("[\\w-]{1,64}")) {
      throw InputException.damaged(file);
    }
    return code;
  }

  private static VersionedFolder versioned(Path folder) {
    return new VersionedFolder(folder, "model", FORMAT);
  }
}
