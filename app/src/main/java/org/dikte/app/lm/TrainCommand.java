package org.dikte.app.lm;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dikte.app.Console;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.ClassModel;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "train", description = "Estimate a modified Kneser-Ney model from text.")
@SuppressWarnings("NullAway.Init")
final class TrainCommand extends LmStep {
  private static final int FOREIGN_WORDS_SHOWN = 10;

  @Parameters(
      paramLabel = "TEXT",
      arity = "1..*",
      description = "Spoken words, one sentence a line.")
  private List<Path> files;

  @Option(names = "--out", paramLabel = "FILE", required = true, description = OUT)
  private Path out;

  @Option(
      names = "--order",
      paramLabel = "N",
      defaultValue = "3",
      description = "Length of the longest n-grams. Default: 3.")
  private int order;

  @Option(
      names = "--vocabulary",
      paramLabel = "FILE",
      description = "Model exactly the words of this list, whether the text has them or not.")
  private @Nullable Path vocabulary;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      defaultValue = "1",
      description = "Leave out words that occur less often. Default: 1.")
  private int minimumCount;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Leave out, and report, words with letters that this language lacks.")
  private @Nullable String language;

  @Option(
      names = "--classes",
      description = "Share counts within the language's classes of numbers, months and units.")
  private boolean classes;

  @Override
  protected int run(Console console) throws IOException {
    require(
        order >= 1 && order <= NgramModel.MAX_ORDER,
        "--order must be from 1 to " + NgramModel.MAX_ORDER);
    require(minimumCount >= 1, "--min-count must be at least 1");
    require(vocabulary == null || minimumCount == 1, "give --vocabulary or --min-count, not both");
    require(!classes || language != null, "--classes needs --language, such as --language en");
    LanguagePack pack = language == null ? null : LanguagePack.find(language);
    Corpus text = readText(files);
    if (vocabulary != null) {
      text = text.over(readVocabulary(vocabulary, text.vocabulary()));
    } else if (minimumCount > 1) {
      text = text.over(text.wordsOccurring(minimumCount));
    }
    if (pack != null) {
      text = withoutForeignWords(text, pack, console);
    }
    if (text.wordCount() == 0) {
      throw new InputException("no word of the text is left; check --min-count and --language");
    }
    NgramModel model =
        classes && pack != null
            ? ClassModel.estimate(text, order, pack.wordClasses())
            : KneserNey.estimate(text, order);
    return write(model, out, console);
  }

  private static Corpus withoutForeignWords(Corpus text, LanguagePack pack, Console console) {
    List<String> own = new ArrayList<>();
    List<String> foreign = new ArrayList<>();
    for (String word : text.vocabulary().words()) {
      boolean isOwn = pack.inAlphabet(pack.fold(word)) || pack.hiddenMarks().contains(word);
      (isOwn ? own : foreign).add(word);
    }
    if (!foreign.isEmpty()) {
      console.tell(
          "left out "
              + foreign.size()
              + " words outside the alphabet (is --encoding right?): "
              + String.join(" ", foreign.stream().limit(FOREIGN_WORDS_SHOWN).toList()));
    }
    return text.over(Vocabulary.of(own));
  }
}
