package org.dikte.acoustic;

import edu.cmu.sphinx.linguist.acoustic.HMM;
import edu.cmu.sphinx.linguist.acoustic.HMMPosition;
import edu.cmu.sphinx.linguist.acoustic.LeftRightContext;
import edu.cmu.sphinx.linguist.acoustic.Unit;
import edu.cmu.sphinx.linguist.acoustic.tiedstate.Senone;
import edu.cmu.sphinx.linguist.acoustic.tiedstate.SenoneHMM;
import edu.cmu.sphinx.linguist.acoustic.tiedstate.Sphinx3Loader;
import edu.cmu.sphinx.util.LogMath;
import java.io.IOException;
import java.net.URL;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dikte.acoustic.Hmms.Position;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.features.Sounds;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.acoustic.scoring.Gaussian;
import org.dikte.acoustic.scoring.PhoneMixtures;
import org.dikte.corpora.io.InputException;

/** Compiles a tied-mixture or continuous model in Sphinx's format, as Sphinx4 loads it. */
public final class SphinxModel {

  private static final double NATS_PER_SPHINX_LOG = 1 / (double) LogMath.getLogMath().lnToLog(1);

  private static final String MISFIT =
      "its files are damaged, or are not those of one tied-mixture or continuous model over 13 cepstra";

  private final Sphinx3Loader loader;
  private final List<Unit> units;
  private final List<String> phones;
  private final List<SenoneHMM> sphinxHmms = new ArrayList<>();

  /** Our number for each Sphinx senone of each phone. */
  private final List<Map<Long, Integer>> senoneNumbers = new ArrayList<>();

  private SphinxModel(Sphinx3Loader loader) {
    this.loader = loader;
    units = List.copyOf(loader.getContextIndependentUnits().values());
    phones = units.stream().map(Unit::getName).toList();
    loader.getHMMManager().forEach(hmm -> sphinxHmms.add((SenoneHMM) hmm));
  }

  /** A file or folder of Sphinx4's US English models, which {@code sphinx4-data} must supply. */
  public static URL englishResource(String name) {
    return Objects.requireNonNull(
        SphinxModel.class.getResource("/edu/cmu/sphinx/models/en-us/" + name),
        "sphinx4-data is not on the class path");
  }

  /** Compiles the folder that holds {@code mdef} (as text), {@code means} and the other files. */
  public static AcousticModel compile(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new InputException(folder, "no such folder; give that of a Sphinx acoustic model");
    }
    return compile(folder.toUri().toURL(), folder.toString());
  }

  /** The same for a folder on the class path. */
  public static AcousticModel compile(URL folder) throws IOException {
    return compile(folder, folder.toString());
  }

  private static AcousticModel compile(URL folder, String name) throws InputException {
    Sphinx3Loader loader = SphinxLoader.load(folder, name);
    try {
      return new SphinxModel(loader).compile();
    } catch (InputException e) {
      throw new InputException(name + ": " + e.getMessage());
    } catch (RuntimeException e) { // Sphinx4 loads files that contradict each other without a word.
      throw new InputException(name + ": " + MISFIT);
    }
  }

  private AcousticModel compile() throws InputException {
    List<PhoneMixtures> mixtures = mixtures();
    Hmms hmms = hmms();
    float[][] transform = loader.getTransformMatrix();
    if (!mixtures.stream().allMatch(PhoneMixtures::isWellFormed)) {
      throw new InputException(MISFIT);
    }
    Sounds sounds = transform == null ? CoarseSounds.of(hmms, mixtures) : Sounds.NONE;
    AcousticModel model =
        new AcousticModel(
            FeatureSettings.of(loader.getProperties(), transform, sounds), hmms, mixtures);
    if (!model.isWellFormed()) {
      throw new InputException(MISFIT);
    }
    return model;
  }

  /** Renumbers the senones so that each phone's are adjacent, and gathers their mixtures. */
  private List<PhoneMixtures> mixtures() {
    Map<String, SortedSet<Long>> byPhone = new HashMap<>();
    for (SenoneHMM hmm : sphinxHmms) {
      for (Senone senone : hmm.getSenoneSequence().getSenones()) {
        byPhone.computeIfAbsent(hmm.getUnit().getName(), p -> new TreeSet<>()).add(senone.getID());
      }
    }
    List<PhoneMixtures> mixtures = new ArrayList<>();
    int first = 0;
    for (int phone = 0; phone < phones.size(); phone++) {
      Map<Long, Integer> numbers = new HashMap<>();
      List<Integer> senones = new ArrayList<>();
      for (long senone : Objects.requireNonNull(byPhone.get(phones.get(phone)))) {
        numbers.put(senone, first + senones.size());
        senones.add((int) senone);
      }
      senoneNumbers.add(numbers);
      mixtures.add(loader.hasTiedMixtures() ? tied(senones) : continuous(senones));
      first += mixtures.get(phone).senoneCount();
    }
    return List.copyOf(mixtures);
  }

  private PhoneMixtures tied(List<Integer> senones) {
    int codebook = loader.getSenone2Ci()[senones.get(0)];
    int size = loader.getNumGaussiansPerState();
    List<List<Gaussian>> streams = new ArrayList<>();
    for (int stream = 0; stream < loader.getNumStreams(); stream++) {
      int first = (codebook * loader.getNumStreams() + stream) * size;
      streams.add(IntStream.range(0, size).mapToObj(i -> gaussian(first + i, 0)).toList());
    }
    List<float[][]> weights = new ArrayList<>();
    for (int senone : senones) {
      float[][] rows = new float[streams.size()][size];
      for (int i = 0; i < streams.size() * size; i++) {
        rows[i / size][i % size] = (float) Math.exp(logWeight(senone, i / size, i % size));
      }
      weights.add(rows);
    }
    return PhoneMixtures.tied(streams, weights);
  }

  private PhoneMixtures continuous(List<Integer> senones) {
    int size = loader.getNumGaussiansPerState();
    List<List<Gaussian>> mixtures = new ArrayList<>();
    for (int senone : senones) {
      mixtures.add(
          IntStream.range(0, size)
              .mapToObj(i -> gaussian(senone * size + i, logWeight(senone, 0, i)))
              .toList());
    }
    return PhoneMixtures.continuous(mixtures);
  }

  private Gaussian gaussian(int index, double logWeight) {
    return new Gaussian(
        loader.getMeansPool().get(index), loader.getVariancePool().get(index), logWeight);
  }

  private double logWeight(int senone, int stream, int gaussian) {
    return loader.getMixtureWeights().get(senone, stream, gaussian) * NATS_PER_SPHINX_LOG;
  }

  private Hmms hmms() {
    int count = phones.size();
    int[] trained = new int[Position.values().length * count * count * count];
    Arrays.fill(trained, -1);
    int[] independent = new int[count];
    Map<List<Integer>, Integer> matrices = new LinkedHashMap<>();
    Map<List<Integer>, Integer> definitions = new LinkedHashMap<>();
    for (SenoneHMM hmm : sphinxHmms) {
      int phone = phones.indexOf(hmm.getUnit().getName());
      List<Integer> definition =
          new ArrayList<>(List.of(phone, number(matrices, transitions(hmm))));
      for (Senone senone : hmm.getSenoneSequence().getSenones()) {
        definition.add(senoneNumbers.get(phone).get(senone.getID()));
      }
      int number = number(definitions, definition);
      if (hmm.getUnit().getContext() instanceof LeftRightContext context) {
        int left = phones.indexOf(context.getLeftContext()[0].getName());
        int right = phones.indexOf(context.getRightContext()[0].getName());
        trained[Hmms.contextIndex(count, position(hmm), phone, left, right)] = number;
      } else {
        independent[phone] = number;
      }
    }
    return new Hmms(
        phones,
        IntStream.range(0, count).filter(phone -> units.get(phone).isFiller()).toArray(),
        IntBuffer.wrap(withUnseenContexts(trained, independent)),
        IntBuffer.wrap(flatten(definitions)),
        flatten(matrices));
  }

  /** An unseen triphone borrows from another word position, or else from the plain phone. */
  private static int[] withUnseenContexts(int[] trained, int[] independent) {
    int perPosition = trained.length / Position.values().length;
    int perPhone = perPosition / independent.length;
    int[] table = trained.clone();
    for (int i = 0; i < table.length; i++) {
      for (int other = i % perPosition;
          table[i] < 0 && other < table.length;
          other += perPosition) {
        table[i] = trained[other];
      }
      if (table[i] < 0) {
        table[i] = independent[i % perPosition / perPhone];
      }
    }
    return table;
  }

  private static List<Integer> transitions(SenoneHMM hmm) {
    List<Integer> scores = new ArrayList<>();
    for (int from = 0; from < Hmms.STATES; from++) {
      for (float logProbability : hmm.getTransitionMatrix()[from]) {
        scores.add(AcousticScores.ofNats(logProbability * NATS_PER_SPHINX_LOG));
      }
    }
    return scores;
  }

  private static Position position(HMM hmm) {
    return hmm.getPosition() == HMMPosition.UNDEFINED
        ? Position.INTERNAL
        : Position.valueOf(hmm.getPosition().name());
  }

  private static int number(Map<List<Integer>, Integer> numbers, List<Integer> row) {
    return numbers.computeIfAbsent(row, added -> numbers.size());
  }

  private static int[] flatten(Map<List<Integer>, Integer> rows) {
    return rows.keySet().stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
  }
}
