package org.dikte.recognizer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.dikte.acoustic.AcousticModel;
import org.dikte.acoustic.adaptation.Adaptation;
import org.dikte.acoustic.features.Stretch;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.NgramModel;
import org.dikte.recognizer.ctc.CtcOptions;
import org.dikte.recognizer.search.NgramGrammar;
import org.dikte.recognizer.search.PersonalGrammar;
import org.dikte.recognizer.search.PersonalNgrams;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.SearchOptions;
import org.jspecify.annotations.Nullable;

/**
 * A recognizer's knowledge: sounds, words and how they follow each other. It is immutable; load it
 * once and share it between threads.
 *
 * <pre>{@code
 * Model model = Model.bundled("en");
 * String said = model.transcribe(Path.of("chest.wav")).text();
 * }</pre>
 *
 * <p>The {@code with} methods lay one speaker's material over a model. They copy none of it.
 */
public final class Model {
  private final ModelParts parts;
  private final AcousticModel acoustic;
  private final Words words;
  private final Pronunciations pronunciations;
  private final PersonalNgrams personal;
  private final PersonalGrammar grammar;
  private final FirstPass firstPass;
  private final @Nullable Listener listener;
  private final @Nullable NeuralPass neuralPass;

  private Model(
      ModelParts parts,
      AcousticModel acoustic,
      Words words,
      Pronunciations pronunciations,
      PersonalNgrams personal,
      @Nullable Listener listener) {
    this.parts = parts;
    this.acoustic = acoustic;
    this.words = words;
    this.pronunciations = pronunciations;
    this.personal = personal;
    this.grammar =
        new PersonalGrammar(new NgramGrammar(parts.firstPass(), words.addedCount()), personal);
    this.firstPass = new FirstPass(acoustic.hmms(), pronunciations, grammar, SearchOptions.DEFAULT);
    this.listener = listener;
    this.neuralPass = listener == null ? null : new NeuralPass(listener, grammar);
  }

  /** The model of a language, such as "en", that {@code dikte-models} puts on the class path. */
  public static Model bundled(String language) throws IOException {
    return of(ModelFolder.bundled(language).readParts());
  }

  /** A model that {@code dikte train} or {@code dikte import-model} wrote. */
  public static Model open(Path folder) throws IOException {
    return of(ModelFolder.open(folder).readParts());
  }

  public static Model of(ModelParts parts) {
    Words words = new Words(parts.firstPass().vocabulary());
    return new Model(
        parts, parts.acoustic(), words, parts.pronunciations(), PersonalNgrams.NONE, null);
  }

  /** Transcribes an audio file of any format, on all cores. */
  public Transcript transcribe(Path audio) throws IOException {
    try (Workers workers = Workers.onAllCores()) {
      return transcribe(audio, Options.DEFAULT, workers, share -> {});
    }
  }

  /**
   * Transcribes a file on this thread and on any of the workers that are free.
   *
   * @param progress is told what share of the file has been read, from 0 to 1
   */
  public Transcript transcribe(
      Path audio, Options options, Workers workers, DoubleConsumer progress) throws IOException {
    return new Transcriber(this, options, workers).transcribe(audio, progress);
  }

  /** Starts a live dictation whose audio comes at this rate, in hertz. */
  public Session newSession(int sampleRate, Options options) {
    return new Session(this, sampleRate, options);
  }

  /**
   * This model with a new word, or with more ways to say one that it has.
   *
   * @throws IllegalArgumentException if a phone is not in the acoustic model
   */
  public Model withWord(String word, List<Pronunciation> variants) {
    return withWords(Lexicon.builder().add(language().fold(word), variants).build());
  }

  /** The same for many words at once, which must be folded as the language folds them. */
  public Model withWords(Lexicon lexicon) {
    Words more = words.with(lexicon.words());
    Map<Integer, List<Pronunciation>> variants = new LinkedHashMap<>();
    lexicon.words().forEach(word -> variants.put(more.id(word), lexicon.pronunciations(word)));
    Pronunciations said = pronunciations.with(acoustic.hmms(), variants);
    return new Model(
        parts,
        acoustic,
        more,
        said,
        personal.over(more::id),
        listener == null ? null : listener.with(variants.keySet(), more, said));
  }

  /**
   * This model with a network's scores joined to its own, in place of any other network's. It takes
   * a moment to spell the vocabulary.
   */
  public Model withNetwork(SpeechNetwork network) {
    return withListener(Listener.of(network, parts, words, pronunciations, CtcOptions.DEFAULT));
  }

  /** The same if there is a network, and else this model. */
  public Model withNetwork(Optional<? extends SpeechNetwork> network) {
    return network.isPresent() ? withNetwork(network.get()) : this;
  }

  /**
   * This model with more ways in which its network writes words. The "phones" of the lexicon are
   * letters, and "|" between words. Words that the model does not listen for are passed over.
   *
   * @throws IllegalStateException if the model has no network
   */
  public Model withSpellings(Lexicon spellings) {
    return withListener(listener().withSpellings(spellings, words));
  }

  /**
   * This model with a speaker's own n-gram interpolated into both passes, in place of any other.
   *
   * @param weight its share of each probability: at least 0, and less than 1
   */
  public Model withNgrams(NgramModel ngrams, double weight) {
    return new Model(
        parts,
        acoustic,
        words,
        pronunciations,
        new PersonalNgrams(ngrams, weight, words::id),
        listener);
  }

  /**
   * This model with its sounds moved toward a speaker, in place of any earlier adaptation.
   *
   * @throws IllegalArgumentException if the adaptation was made for a model of another shape
   */
  public Model with(Adaptation adaptation) {
    return new Model(
        parts, adaptation.applyTo(parts.acoustic()), words, pronunciations, personal, listener);
  }

  public LanguagePack language() {
    return parts.language();
  }

  /** The rate, in hertz, that audio is brought to. */
  public int sampleRate() {
    return acoustic.settings().sampleRate();
  }

  /** The network that settles the words, if there is one. */
  public Optional<SpeechNetwork> network() {
    return listener == null ? Optional.empty() : Optional.of(listener.network());
  }

  Listener listener() {
    if (listener == null) {
      throw new IllegalStateException("this model has no network; call withNetwork first");
    }
    return listener;
  }

  private Model withListener(Listener other) {
    return new Model(parts, acoustic, words, pronunciations, personal, other);
  }

  /**
   * Searches a stretch with all the acoustic models that there are, from a state of the grammar.
   */
  Hearing decode(Stretch stretch, float[] samples, int state) {
    return neuralPass == null
        ? decode(stretch, state)
        : neuralPass.decode(this, stretch, samples, state);
  }

  /** The same with the Gaussian model alone. */
  Hearing decode(Stretch stretch, int state) {
    return Hearing.of(this, firstPass.decode(acoustic.score(stretch), state));
  }

  Pronunciations pronunciations() {
    return pronunciations;
  }

  ModelParts parts() {
    return parts;
  }

  /** The sounds that this model listens for, with any adaptation. */
  public AcousticModel acoustic() {
    return acoustic;
  }

  Words words() {
    return words;
  }

  PersonalNgrams personal() {
    return personal;
  }

  FirstPass firstPass() {
    return firstPass;
  }

  /** The first pass's state after one word, or after {@code <s>}. */
  int stateAfter(int word) {
    return grammar.stateAfter(word);
  }
}
