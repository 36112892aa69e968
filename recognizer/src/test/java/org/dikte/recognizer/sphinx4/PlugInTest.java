package org.dikte.recognizer.sphinx4;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import edu.cmu.sphinx.api.Configuration;
import edu.cmu.sphinx.api.Context;
import edu.cmu.sphinx.api.SpeechResult;
import edu.cmu.sphinx.decoder.Decoder;
import edu.cmu.sphinx.decoder.ResultListener;
import edu.cmu.sphinx.frontend.FrontEnd;
import edu.cmu.sphinx.frontend.util.StreamDataSource;
import edu.cmu.sphinx.linguist.WordSequence;
import edu.cmu.sphinx.linguist.acoustic.UnitManager;
import edu.cmu.sphinx.recognizer.Recognizer;
import edu.cmu.sphinx.result.Result;
import edu.cmu.sphinx.result.WordResult;
import edu.cmu.sphinx.util.LogMath;
import edu.cmu.sphinx.util.props.PropertySheet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.SphinxModel;
import org.dikte.corpora.audio.AudioReader;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.lexicon.G2p;
import org.dikte.lm.Arpa;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each part in a real Sphinx4 recognizer, beside the stock one. The clip is synthetic: two
 * sentences in flite's voice "rms", with pauses and faint noise added.
 */
class PlugInTest {
  private static final List<String> SAID = List.of("the left lung is clear", "no acute fracture");

  /** Where flite put the start and the end of each word. */
  private static final long[][] MILLIS = {
    {676, 906},
    {906, 1338},
    {1338, 1736},
    {1736, 1879},
    {1879, 2307},
    {3509, 3736},
    {3736, 4128},
    {4128, 4729}
  };

  private static final String TEXT =
      """
      the right lung is clear
      the left kidney is normal
      the left lung is not seen
      no acute findings
      there is no fracture
      a new fracture is seen near the right knee
      """;

  private static final String OURS = DikteSearch.class.getPackageName();

  @TempDir static Path folder;
  private static String stockXml;
  private static ModelParts parts;
  private static Lexicon lexicon;
  private static byte[] audio;
  private static List<Result> stock;

  @BeforeAll
  static void buildModelAndRunStockSearch() throws IOException {
    NgramModel bigram =
        KneserNey.estimate(
            Corpus.of(TEXT.lines().map(line -> List.of(line.split(" "))).toList()), 2);
    AcousticModel acoustic = SphinxModel.compile(SphinxModel.englishResource("en-us"));
    Path cmudict = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
    Lexicon all =
        LexiconFile.read(TextFile.of(cmudict), Set.copyOf(acoustic.hmms().phones()), word -> word);
    lexicon = all.filter(bigram.vocabulary()::contains);
    parts = ModelParts.compile(LanguagePack.load("en"), acoustic, lexicon, bigram, bigram);
    ModelFolder.write(folder.resolve("model"), parts, lexicon, G2p.train(lexicon));
    Arpa.write(bigram, folder.resolve("bigram.lm"));
    LexiconFile.write(lexicon, folder.resolve("words.dict"));
    audio = readClip();
    try (InputStream in = Context.class.getResourceAsStream("default.config.xml")) {
      stockXml = new String(in.readAllBytes(), UTF_8).replace("\"INFO\"", "\"SEVERE\"");
    }
    stock = recognize(context(stockXml));
    assertThat(texts(stock)).isEqualTo(SAID);
  }

  @Test
  void searchFromXmlFindsTheSameWordsAtTheRightTimes() throws IOException {
    List<Result> ours = recognize(context(withOurSearch(folder.resolve("model"))));

    assertThat(texts(ours)).isEqualTo(texts(stock));
    assertThat(ours).allMatch(Result::isFinal);
    assertThat(ours.get(1).getBestFinalResultNoFiller()).isEqualTo(SAID.get(1));
    List<WordResult> words = words(ours);
    assertThat(words).hasSameSizeAs(MILLIS);
    for (int i = 0; i < MILLIS.length; i++) {
      WordResult word = words.get(i);
      assertThat(word.getTimeFrame().getStart())
          .as("%s", word)
          .isCloseTo(MILLIS[i][0], within(70L));
      assertThat(word.getTimeFrame().getEnd()).as("%s", word).isCloseTo(MILLIS[i][1], within(70L));
      assertThat(word.getTimeFrame().getEnd())
          .isCloseTo(words(stock).get(i).getTimeFrame().getEnd(), within(50L));
      assertThat(LogMath.getLogMath().logToLinear((float) word.getConfidence())).isGreaterThan(0.5);
    }
  }

  @Test
  void searchByConstructorGivesPartialResults() throws IOException {
    Context context = context(stockXml);
    context.getLoader().load();
    var search = new DikteSearch(context.getInstance(FrontEnd.class), Model.of(parts));
    List<Result> all = new ArrayList<>();
    var recognizer = new Recognizer(new Decoder(search, true, false, List.of(), 20), List.of());
    recognizer.addResultListener(
        new ResultListener() {
          @Override
          public void newResult(Result result) {
            all.add(result);
          }

          @Override
          public void newProperties(PropertySheet properties) {}
        });

    assertThat(texts(recognize(context, recognizer))).isEqualTo(SAID);
    List<Result> partial = all.stream().filter(result -> !result.isFinal()).toList();
    assertThat(texts(partial)).containsSubsequence("the left", "the left lung", "no acute");
    assertThat(partial).allMatch(result -> result.getBestFinalToken() == null);
    Result late = partial.get(texts(partial).indexOf("no acute"));
    assertThat(late.getTimedBestResult(false).get(1).getTimeFrame().getStart())
        .isCloseTo(MILLIS[6][0], within(70L));
  }

  @Test
  void searchGivesNoResultWithoutAudio() {
    var source = new StreamDataSource(16_000, 3200, 16, false, true);
    source.setInputStream(InputStream.nullInputStream());
    var search = new DikteSearch(source, Model.of(parts));
    search.startRecognition();

    assertThat(search.recognize(100)).isNull();
  }

  @Test
  void aMissingModelIsNamed() {
    assertThatThrownBy(() -> context(withOurSearch(folder.resolve("absent"))))
        .hasStackTraceContaining("absent");
  }

  @Test
  void scorerGivesTheStockSearchItsOwnScores() throws IOException {
    List<Result> ours =
        recognize(context(swap(stockXml, "decoder.scorer.SimpleAcousticScorer", "DikteScorer")));

    assertSameAsStock(ours, 1e-3);
  }

  @Test
  void languageModelAndDictionaryServeTheStockSearch() throws IOException {
    String xml = swap(stockXml, "linguist.dictionary.TextDictionary", "DikteDictionary");
    xml = swap(xml, "linguist.language.ngram.SimpleNGramModel", "DikteLanguageModel");

    assertSameAsStock(recognize(context(xml)), 1e-4);
  }

  @Test
  void languageModelScoresTheLastWordAfterTheOthers() {
    var dictionary = new DikteDictionary(lexicon, parts.acoustic().hmms(), new UnitManager());
    NgramModel bigram = parts.firstPass();
    int afterThe = bigram.arcNextState(bigram.vocabulary().id("the"));
    float log10 =
        bigram.arcLog10Probability(bigram.findArc(afterThe, bigram.vocabulary().id("left")));

    float score =
        new DikteLanguageModel(bigram)
            .getProbability(WordSequence.asWordSequence(dictionary, "the", "left"));

    assertThat(LogMath.getLogMath().logToLinear(score))
        .isCloseTo(Math.pow(10, log10), within(1e-4));
    assertThat(dictionary.getWord("the").getPronunciations()).hasSize(2);
    assertThat(dictionary.getWord("spleen")).isNull();
  }

  private static void assertSameAsStock(List<Result> ours, double shareOfScore) {
    assertThat(texts(ours)).isEqualTo(texts(stock));
    assertThat(times(ours)).isEqualTo(times(stock));
    for (int i = 0; i < stock.size(); i++) {
      float score = stock.get(i).getBestToken().getScore();
      assertThat(ours.get(i).getBestToken().getScore())
          .isCloseTo(score, within((float) Math.abs(score * shareOfScore)));
    }
  }

  /** The configuration that docs/sphinx4.md shows. */
  private static String withOurSearch(Path model) {
    String component =
        """
        <component name="dikte" type="org.dikte.recognizer.sphinx4.DikteSearch">
          <property name="frontend" value="liveFrontEnd"/>
          <property name="model" value="MODEL"/>
        </component>
        """;
    return stockXml
        .replace("value=\"wordPruningLookaheadSearchManager\"", "value=\"dikte\"")
        .replace("</config>", component.replace("MODEL", model.toString()) + "</config>");
  }

  private static String swap(String xml, String stockType, String ourType) {
    String tag = "\"edu.cmu.sphinx." + stockType + "\">";
    assertThat(xml).contains(tag);
    String model = "<property name=\"model\" value=\"" + folder.resolve("model") + "\"/>";
    return xml.replace(tag, "\"" + OURS + "." + ourType + "\">" + model);
  }

  private static Context context(String xml) throws IOException {
    var configuration = new Configuration();
    configuration.setAcousticModelPath("resource:/edu/cmu/sphinx/models/en-us/en-us");
    configuration.setDictionaryPath(folder.resolve("words.dict").toUri().toString());
    configuration.setLanguageModelPath(folder.resolve("bigram.lm").toUri().toString());
    return new Context(
        Files.writeString(folder.resolve("config.xml"), xml).toUri().toString(), configuration);
  }

  private static List<Result> recognize(Context context) {
    return recognize(context, context.getInstance(Recognizer.class));
  }

  private static List<Result> recognize(Context context, Recognizer recognizer) {
    recognizer.allocate();
    context.getInstance(StreamDataSource.class).setInputStream(new ByteArrayInputStream(audio));
    List<Result> results = new ArrayList<>();
    for (Result result = recognizer.recognize(); result != null; result = recognizer.recognize()) {
      results.add(result);
    }
    recognizer.deallocate();
    return results;
  }

  private static List<String> texts(List<Result> results) {
    return results.stream().map(Result::getBestResultNoFiller).toList();
  }

  private static List<WordResult> words(List<Result> results) {
    return results.stream()
        .flatMap(result -> new SpeechResult(result).getWords().stream())
        .filter(word -> !word.isFiller())
        .toList();
  }

  private static List<String> times(List<Result> results) {
    return words(results).stream().map(word -> word.getTimeFrame().toString()).toList();
  }

  private static byte[] readClip() throws IOException {
    Path clip = ClassPath.find("/org/dikte/recognizer/sphinx4/synthetic.flac").orElseThrow();
    float[] samples = new float[160_000];
    try (AudioReader reader = AudioReader.open(clip, 16_000)) {
      int count = reader.read(samples);
      ByteBuffer bytes = ByteBuffer.allocate(count * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      for (int i = 0; i < count; i++) {
        bytes.putShort((short) samples[i]);
      }
      return bytes.array();
    }
  }
}
