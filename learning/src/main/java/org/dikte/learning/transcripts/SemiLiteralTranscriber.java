package org.dikte.learning.transcripts;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dikte.acoustic.AcousticModel;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.PackLexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.scoring.Alignment;
import org.dikte.corpora.text.OneLine;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.learning.model.Dictation;
import org.dikte.lexicon.Pronouncer;
import org.dikte.lm.Corpus;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.recognizer.Workers;

/**
 * Recognises a recording with a language model that expects its finished report, and keeps the
 * confident words (Savova, Schonwetter and Pakhomov, 2000). The result has the filled pauses,
 * repairs, spoken punctuation and talk that the report lacks. Thread-safe.
 */
public final class SemiLiteralTranscriber {
  /** Some three hours of speech. */
  private static final int MAX_REPORT_CHARACTERS = 200_000;

  /** How many ways of saying the report are drawn. Each is used with its marks and without. */
  private static final int VARIANTS = 6;

  /** A word that the report does not vouch for needs this confidence. */
  private static final double LEAST_CONFIDENCE = 0.5;

  /** Of the report's words or of those heard, whichever are fewer, this share must be in both. */
  private static final double LEAST_AGREEMENT = 0.5;

  private final LanguagePack language;
  private final AcousticModel acoustic;
  private final Verbalizer verbalizer;
  private final Pronouncer pronouncer;
  private final ReportBias bias;
  private final Map<String, List<Pronunciation>> pronunciations = new ConcurrentHashMap<>();

  /** Reads the model's sounds, lexicon and commonest words. This takes a second or two. */
  public SemiLiteralTranscriber(ModelFolder model) throws IOException {
    this(
        model.readParts(),
        new Pronouncer(model.readLexicon(), model.readG2p(), PackLexicon.of(model.readLanguage())));
  }

  /** The same for a caller who has read the model and its pronouncer. */
  public SemiLiteralTranscriber(ModelParts parts, Pronouncer pronouncer) throws IOException {
    language = parts.language();
    acoustic = parts.acoustic();
    verbalizer = new Verbalizer(language);
    this.pronouncer = pronouncer;
    bias = new ReportBias(language, parts.firstPass());
  }

  /** A recording's finished report: its column {@code written} or, without one, its text. */
  public static String reportOf(Recording recording) {
    String written = recording.columns().getOrDefault("written", "");
    return OneLine.unescape(written.isBlank() ? recording.text() : written);
  }

  /**
   * Transcribes on this thread and on any of the workers that are free. Identifiers and
   * de-identification marks in the report are not listened for.
   *
   * @throws InputException if the audio cannot be read, or the report is empty or another one's
   */
  public SemiLiteral transcribe(Recording recording, Workers workers) throws IOException {
    Hearing hearing = hear(recording.audio(), reportOf(recording), workers);
    Transcript heard = hearing.heard();
    return new SemiLiteral(confident(heard.words(), hearing.alignment()), heard.warnings());
  }

  /** As {@link #transcribe}, but gives all that was heard, with its times. */
  public Hearing hear(Path audio, String report, Workers workers) throws IOException {
    return hear(audio, report, acoustic, workers);
  }

  /** The same with other sounds than the model's, such as those of the speaker. */
  public Hearing hear(Path audio, String report, AcousticModel sounds, Workers workers)
      throws IOException {
    if (report.length() > MAX_REPORT_CHARACTERS) {
      throw new InputException(
          audio, "its report is longer than " + MAX_REPORT_CHARACTERS + " characters; split both");
    }
    var random = new SplittableRandom(1);
    List<Dictation> dictations =
        Stream.generate(() -> Dictation.of(new Report("", "", report), verbalizer, random))
            .limit(VARIANTS)
            .toList();
    List<List<String>> readings = readings(dictations);
    if (readings.get(0).stream().allMatch(Corpus.GAP::equals)) {
      throw new InputException(audio, "its report has no words; give the finished text");
    }
    Transcript heard =
        recognizer(sounds, bias.toward(readings))
            .transcribe(audio, Options.DEFAULT, workers, share -> {});
    List<String> words = heard.words().stream().map(Word::text).toList();
    int best =
        IntStream.range(0, readings.size())
            .mapToObj(i -> Map.entry(i, Alignment.of(readings.get(i), words).counts().errors()))
            .min(Map.Entry.comparingByValue())
            .orElseThrow()
            .getKey();
    Alignment alignment = Alignment.of(readings.get(best), words);
    int fewer = Math.min(words.size(), alignment.counts().referenceWords());
    if (alignment.counts().correct() < LEAST_AGREEMENT * Math.max(1, fewer)) {
      throw new InputException(
          audio, "little of its report is heard in it; check that the two belong together");
    }
    return new Hearing(heard, dictations.get(best / 2).words(), best % 2 == 0, alignment);
  }

  /** The ways in which a word is listened for; none if it cannot be said. */
  public List<Pronunciation> pronunciations(String word) {
    return pronunciations.computeIfAbsent(word, this::pronounce);
  }

  /** Each dictation with its marks, and then without. */
  private static List<List<String>> readings(List<Dictation> dictations) {
    List<List<String>> readings = new ArrayList<>();
    for (Dictation dictation : dictations) {
      readings.add(dictation.words().stream().map(SpokenWord::word).toList());
      readings.add(dictation.plain());
    }
    return readings;
  }

  private Model recognizer(AcousticModel sounds, NgramModel ngrams) throws InputException {
    Lexicon.Builder lexicon = Lexicon.builder();
    for (String word : ngrams.vocabulary().words()) {
      lexicon.add(word, pronunciations(word));
    }
    return Model.of(ModelParts.compile(language, sounds, lexicon.build(), ngrams, ngrams));
  }

  /** A filled pause may last far longer than any phone of a word, so its first may come twice. */
  private List<Pronunciation> pronounce(String word) {
    List<Pronunciation> variants = new ArrayList<>(pronouncer.pronounce(word).pronunciations());
    if (language.filledPauses().contains(word) && !variants.isEmpty()) {
      Pronunciation usual = variants.get(0);
      variants.add(Pronunciation.of(usual.phones().get(0)).followedBy(usual));
    }
    return variants;
  }

  /** Which filled pause it was does not matter. */
  private double confidence(Word word) {
    Set<String> pauses = language.filledPauses();
    double confidence = word.confidence();
    for (Word.Alternative other : word.alternatives()) {
      if (pauses.contains(word.text()) && pauses.contains(other.text())) {
        confidence += other.confidence();
      }
    }
    return confidence;
  }

  private List<String> confident(List<Word> heard, Alignment withReport) {
    List<String> kept = new ArrayList<>();
    var words = heard.iterator();
    for (Alignment.Step step : withReport.steps()) {
      if (step.kind() == Alignment.Kind.DELETION) {
        continue;
      }
      Word word = words.next();
      if (step.kind() == Alignment.Kind.CORRECT || confidence(word) >= LEAST_CONFIDENCE) {
        kept.add(word.text());
      } else if (kept.isEmpty() || !kept.get(kept.size() - 1).equals(Corpus.GAP)) {
        kept.add(Corpus.GAP);
      }
    }
    return kept;
  }
}
