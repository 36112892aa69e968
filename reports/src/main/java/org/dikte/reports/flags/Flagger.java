package org.dikte.reports.flags;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.Transcript;
import org.dikte.recognizer.Word;
import org.dikte.reports.Report;
import org.dikte.reports.Reporter;
import org.dikte.reports.flags.words.WordSpace;
import org.dikte.reports.proofreading.Manuscript;
import org.dikte.reports.proofreading.Manuscript.Sentence;
import org.dikte.reports.proofreading.ManuscriptReader;
import org.dikte.reports.proofreading.Pair;
import org.dikte.reports.proofreading.TextModel;
import org.dikte.reports.proofreading.Token;
import org.dikte.reports.proofreading.TrainedFolder;
import org.dikte.reports.proofreading.sounds.Channel;
import org.dikte.reports.proofreading.sounds.Edit;
import org.dikte.reports.proofreading.sounds.SoundAlikes;

/**
 * Flags the words and sentences that a reader is likely to edit. It is immutable, and can be shared
 * between threads.
 *
 * <pre>{@code
 * Flagger flagger = Flagger.of(ModelFolder.bundled("en"));
 * List<Flag> flags = flagger.flag("Small left floral fusion.");
 * }</pre>
 */
public final class Flagger {
  /** Where {@code dikte flag train} writes. */
  public static final TrainedFolder FOLDER = new TrainedFolder("flags");

  /** The probability from which something is flagged, unless another is chosen. */
  public static final double DEFAULT_THRESHOLD = 0.4;

  private static final int MAX_ALTERNATIVES = 5;
  private static final double LEAST_SHARE = 0.1;

  private final SoundAlikes soundAlikes;
  private final WordSpace space;
  private final Map<Task, Detector> detectors;
  private final ManuscriptReader reader;
  private final Reporter reporter;

  Flagger(SoundAlikes soundAlikes, WordSpace space, Map<Task, Detector> detectors) {
    this.soundAlikes = soundAlikes;
    this.space = space;
    this.detectors = detectors;
    reader = new ManuscriptReader(soundAlikes.model());
    reporter = new Reporter(soundAlikes.model().recognizer());
  }

  /** With a model's words and n-gram, and the weights that come with its language. */
  public static Flagger of(ModelFolder model) throws IOException {
    TextModel words = new TextModel(model);
    return read(words, FOLDER.bundled(words.language()));
  }

  /** With what {@code dikte flag train} wrote. If that holds a model, it is the one used. */
  public static Flagger open(ModelFolder model, Path trained) throws IOException {
    Path content = FOLDER.content(trained);
    return read(FOLDER.model(content, model), content);
  }

  private static Flagger read(TextModel model, Path folder) throws IOException {
    Map<Task, Detector> detectors = new EnumMap<>(Task.class);
    for (Task task : Task.values()) {
      detectors.put(task, Detector.read(task, folder));
    }
    SoundAlikes soundAlikes = new SoundAlikes(model, Channel.read(folder, model));
    return new Flagger(soundAlikes, WordSpace.read(folder), detectors);
  }

  /** Writes the files of what was learned into a folder, as a language pack holds them. */
  public void writeWeights(Path folder) throws IOException {
    soundAlikes.channel().write(folder);
    space.write(folder);
    for (Detector detector : detectors.values()) {
      detector.write(folder);
    }
  }

  /** Flags written text or bare spoken words. The flags are in the order of their starts. */
  public List<Flag> flag(String text) {
    return flag(text, DEFAULT_THRESHOLD);
  }

  /** With a threshold of 0, every word and sentence is listed. */
  public List<Flag> flag(String text, double threshold) {
    return flag(reader.read(text), threshold);
  }

  /** Flags Dikte's own result, with its confidences, alternatives and times. */
  public List<Flag> flag(Report report) {
    return flag(report, DEFAULT_THRESHOLD);
  }

  public List<Flag> flag(Report report, double threshold) {
    return flag(reader.read(report), threshold);
  }

  /**
   * For each word of Dikte's own result, the probability that it is edited. It is much quicker than
   * {@link #flag}, since it looks for no replacements. A mark has only its confidence to go by.
   */
  public double[] editProbabilities(Transcript transcript) {
    Manuscript manuscript = reader.read(reporter.report(transcript));
    Iterator<Token> tokens = manuscript.tokens().iterator();
    Map<Long, Double> byStart = new HashMap<>();
    for (double[] sentence :
        detector(Task.HEARD_WORDS).probabilities(new Evidence(soundAlikes, space, manuscript))) {
      for (double probability : sentence) {
        tokens.next().heard().forEach(word -> byStart.put(word.startMillis(), probability));
      }
    }
    return transcript.words().stream()
        .mapToDouble(word -> byStart.getOrDefault(word.startMillis(), 1 - word.confidence()))
        .toArray();
  }

  /** How well its model for a task does on some pairs. Empty if they hold no such edit. */
  public Optional<Tradeoff> measure(Task task, List<Pair> pairs) {
    return Trials.of(pairs, soundAlikes, space).measure(detector(task));
  }

  private List<Flag> flag(Manuscript manuscript, double threshold) {
    Evidence evidence = new Evidence(soundAlikes, space, manuscript);
    List<double[]> ofSentences = detector(Task.SENTENCES).probabilities(evidence);
    List<double[]> ofWords =
        detector(manuscript.isHeard() ? Task.HEARD_WORDS : Task.WORDS).probabilities(evidence);
    Map<Integer, List<Edit>> edits = singleEdits(evidence);
    List<Token> tokens = manuscript.tokens();
    List<Flag> flags = new ArrayList<>();
    for (int index = 0; index < ofWords.size(); index++) {
      Sentence sentence = manuscript.sentences().get(index);
      if (ofSentences.get(index)[0] >= threshold) {
        int start = tokens.get(sentence.from()).start();
        int end = tokens.get(sentence.to() - 1).end();
        flags.add(new Flag(Flag.Kind.SENTENCE, start, end, ofSentences.get(index)[0], List.of()));
      }
      for (int at = sentence.from(); at < sentence.to(); at++) {
        double probability = ofWords.get(index)[at - sentence.from()];
        if (probability >= threshold) {
          Token token = tokens.get(at);
          List<String> others = alternatives(token, edits.getOrDefault(at, List.of()));
          flags.add(new Flag(Flag.Kind.WORD, token.start(), token.end(), probability, others));
        }
      }
    }
    return List.copyOf(flags);
  }

  /** The likely edits of one token alone, by token, the likeliest first. */
  private static Map<Integer, List<Edit>> singleEdits(Evidence evidence) {
    Map<Integer, List<Edit>> edits = new HashMap<>();
    evidence.doubts().edits().stream()
        .filter(edit -> edit.to() == edit.from() + 1 && edit.share() >= LEAST_SHARE)
        .sorted(Comparator.comparingDouble(edit -> -edit.share()))
        .forEach(edit -> edits.computeIfAbsent(edit.from(), at -> new ArrayList<>()).add(edit));
    return edits;
  }

  /** A rival of one word in a phrase such as "5 x 3 cm" could not stand for the whole. */
  private static List<String> alternatives(Token token, List<Edit> edits) {
    Set<String> others = new LinkedHashSet<>();
    if (token.heard().size() == 1) {
      token.heard().get(0).alternatives().stream().map(Word.Alternative::text).forEach(others::add);
    }
    edits.forEach(edit -> others.add(String.join(" ", edit.words())));
    return others.stream().limit(MAX_ALTERNATIVES).toList();
  }

  private Detector detector(Task task) {
    return Objects.requireNonNull(detectors.get(task));
  }
}
