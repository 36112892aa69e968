package org.dikte.lexicon;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.dikte.corpora.io.BinaryReader;
import org.dikte.corpora.io.BinaryWriter;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;
import org.dikte.lm.Vocabulary;

/**
 * Grapheme-to-phoneme conversion, learned from a lexicon of any alphabetic language. Immutable, and
 * safe to share between threads.
 *
 * <p>The core is a joint-sequence model (Bisani and Ney, 2008): an n-gram over letters paired with
 * their phones. It reads a word from its end, because suffixes settle the vowels before them, and a
 * {@link Network} guides it. A second network, which reads from the start, rescores the paths.
 */
public final class TrainedG2p implements G2p {
  private static final String KIND = "dikte-g2p";
  private static final int VERSION = 1;
  private static final int ORDER = 6;
  private static final int MIN_BEAM_WIDTH = 12;
  private static final double RESCORING_WEIGHT = 0.25;

  private final Graphones graphones;
  private final BeamSearch fromEnd;
  private final Network fromStart;

  private TrainedG2p(BeamSearch fromEnd, Network fromStart) {
    this.graphones = fromEnd.graphones();
    this.fromEnd = fromEnd;
    this.fromStart = fromStart;
  }

  static TrainedG2p learn(Lexicon lexicon) throws InputException {
    List<List<Graphone>> alignments =
        Aligner.align(lexicon.filter(word -> word.chars().noneMatch(Character::isDigit)));
    Graphones graphones = Graphones.commonIn(alignments);
    List<int[]> paths = graphones.paths(alignments);
    if (paths.isEmpty()) {
      throw new InputException(
          "the lexicon has no entry to learn from; give words with at most two phones a letter");
    }
    List<int[]> reversed = paths.stream().map(Graphones::reversed).toList();
    var fromStart = inNewThread(() -> Network.train(graphones, paths, 1));
    var fromEnd = inNewThread(() -> Network.train(graphones, reversed, 2));
    NgramModel ngram = estimate(graphones.tokens(), reversed);
    return new TrainedG2p(new BeamSearch(graphones, ngram, fromEnd.join()), fromStart.join());
  }

  static TrainedG2p open(Path file) throws IOException {
    var in = new BinaryReader(file, KIND, VERSION);
    NgramModel ngram = NgramModel.read(in);
    List<String> tokens = ngram.vocabulary().words();
    in.require(tokens.stream().allMatch(Graphone::isToken));
    var graphones = new Graphones(tokens.stream().map(Graphone::parse).toList());
    in.require(graphones.tokens().equals(tokens));
    var fromEnd = new BeamSearch(graphones, ngram, Network.read(graphones, in));
    return new TrainedG2p(fromEnd, Network.read(graphones, in));
  }

  public void write(Path file) throws IOException {
    try (var out = new BinaryWriter(file, KIND, VERSION)) {
      fromEnd.ngram().write(out);
      fromEnd.network().write(out);
      fromStart.write(out);
    }
  }

  @Override
  public boolean knows(int letter) {
    return graphones.letter(letter) >= 0;
  }

  @Override
  public List<Pronunciation> pronounce(String word, int n) {
    int[] letters = word.codePoints().map(graphones::letter).toArray();
    if (letters.length > MAX_LETTERS || !word.codePoints().allMatch(this::knows)) {
      return List.of();
    }
    Network.Pass rescorer = fromStart.new Pass();
    Map<List<String>, Double> weights = new LinkedHashMap<>();
    int width = Math.max(MIN_BEAM_WIDTH, 2 * n);
    for (BeamSearch.Path found : fromEnd.search(Graphones.reversed(letters), width)) {
      int[] path = Graphones.reversed(found.ids());
      double score =
          found.log10Score() + RESCORING_WEIGHT * rescorer.log10Probability(letters, path);
      // Paths that differ only in which letter is silent add up.
      weights.merge(graphones.phones(path), Math.pow(10, score), Double::sum);
    }
    weights.entrySet().removeIf(entry -> entry.getKey().isEmpty() || entry.getValue() == 0);
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    return weights.entrySet().stream()
        .sorted(Map.Entry.<List<String>, Double>comparingByValue().reversed())
        .limit(n)
        .map(entry -> new Pronunciation(entry.getKey(), Math.min(1, entry.getValue() / total)))
        .toList();
  }

  @Override
  public List<Pronunciation> readings(String word, List<Pronunciation> usual, int n) {
    int[] letters = word.codePoints().map(graphones::letter).toArray();
    if (usual.isEmpty()
        || letters.length > MAX_LETTERS
        || !word.codePoints().allMatch(this::knows)) {
      return List.of();
    }
    return new Readings(fromEnd)
        .of(Graphones.reversed(letters), usual.get(0).phones(), n).stream()
            .filter(
                reading -> usual.stream().noneMatch(way -> way.phones().equals(reading.phones())))
            .toList();
  }

  private static NgramModel estimate(List<String> tokens, List<int[]> paths) {
    var corpus = new Corpus.Builder();
    paths.forEach(path -> corpus.add(Arrays.stream(path).mapToObj(tokens::get).toList()));
    return KneserNey.estimate(corpus.build().over(Vocabulary.of(tokens)), ORDER);
  }

  private static CompletableFuture<Network> inNewThread(Supplier<Network> training) {
    return CompletableFuture.supplyAsync(training, task -> new Thread(task, "g2p").start());
  }
}
