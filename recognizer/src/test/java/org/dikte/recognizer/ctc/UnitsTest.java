package org.dikte.recognizer.ctc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.dikte.recognizer.ScriptedNetwork.ALPHABET;
import static org.dikte.recognizer.ScriptedNetwork.TOKENS;
import static org.dikte.recognizer.ScriptedNetwork.framesOf;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.dikte.acoustic.Hmms;
import org.dikte.acoustic.SphinxModel;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.io.ClassPath;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.Lexicon;
import org.dikte.corpora.lexicon.LexiconFile;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.recognizer.search.Lattice;
import org.dikte.recognizer.search.Pronunciations;
import org.dikte.recognizer.search.Search;
import org.dikte.recognizer.search.SearchOptions;
import org.dikte.recognizer.search.SlotGrammar;
import org.junit.jupiter.api.Test;

class UnitsTest {
  private static final SearchOptions FREE = new SearchOptions(1, 0, 0, 0, 900, 900, 9999, 9, 0);

  @Test
  void aWordIsHeardByEar() throws IOException {
    LanguagePack english = LanguagePack.load("en");
    List<String> phones = SphinxModel.compile(SphinxModel.englishResource("en-us")).hmms().phones();
    Path cmudict = ClassPath.find("/edu/cmu/sphinx/models/en-us/cmudict-en-us.dict").orElseThrow();
    Lexicon lexicon = LexiconFile.read(TextFile.of(cmudict), Set.copyOf(phones), word -> word);
    List<String> words = lexicon.words().stream().sorted().toList();
    Hmms sounds = Topology.of(phones, 0, 0);
    Pronunciations said =
        Pronunciations.of(sounds, words.size(), id -> lexicon.pronunciations(words.get(id)));
    Units units =
        new Units(
            new Letters(ALPHABET, english),
            phones,
            said,
            words.size(),
            words::get,
            CtcOptions.DEFAULT);
    List<String> choices = List.of("c", "set", "phlegm", "flow", "knee", "me", "cyst", "fist");
    Pronunciations ways =
        Pronunciations.of(
            units.hmms(),
            choices.size(),
            id -> units.ways(choices.get(id), said, words.indexOf(choices.get(id))));
    Search search =
        new Search(
            units.hmms(),
            ways,
            SlotGrammar.loop(IntStream.range(0, choices.size()).toArray()),
            FREE);

    Lattice lattice =
        search.decode(
            units.score(framesOf("_s_e_e_|_f_l_e_m_|_n_e_e_|_s_i_s_t_|_"), 2), SlotGrammar.START);

    assertThat(units.hmms().phones()).hasSize(Hmms.MAX_PHONES);
    assertThat(lattice.bestPath().stream().filter(edge -> !edge.isFiller()))
        .extracting(edge -> choices.get(edge.word()))
        .containsExactly("c", "phlegm", "knee", "cyst");
  }

  /** With half frames the search may do better than CTC itself, so the oracle takes them too. */
  @Property(tries = 150, seed = "7")
  void theSearchScoresASpellingAsPlainCtcDoes(
      @ForAll @Chars({'a', 'b'}) @StringLength(min = 1, max = 5) String word, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    float[][] logits = new float[12][TOKENS.length()];
    for (float[] frame : logits) {
      IntStream.range(0, frame.length).forEach(token -> frame[token] = 4 * random.nextFloat());
    }
    Letters letters = new Letters(ALPHABET, LanguagePack.load("en"));
    Hmms sounds = Topology.of(List.of("SIL"), 0, 0);
    Units units =
        new Units(
            letters,
            sounds.phones(),
            Pronunciations.of(sounds, 0, id -> List.of()),
            0,
            id -> "",
            new CtcOptions(1, 0, 1, 1, 1, 1, 0, 0, 0));
    List<Pronunciation> spelling = units.spelling(word, 1);
    Search search =
        new Search(
            units.hmms(),
            Pronunciations.of(units.hmms(), 1, id -> spelling),
            SlotGrammar.sequence(0),
            FREE);

    long score = search.decode(units.score(logits, 2), SlotGrammar.START).score();

    assertThat(score / (double) AcousticScores.UNITS_PER_NAT)
        .isCloseTo(bestPath(word + "|", logits, letters), within(0.06));
  }

  @Test
  void lettersAreFoldedAsTheLanguageFoldsThem() throws IOException {
    Alphabet capitals = new Alphabet(List.of("<pad>", "|", "I", "İ", "Ş", "K", "ß", "<unk>"), 0, 1);
    Letters letters = new Letters(capitals, LanguagePack.load("tr"));

    assertThat(letters.all()).isEqualTo("ıişk");
    assertThat(letters.spell("ışık-iş.")).containsExactly(0, 2, 0, 3, 4, 1, 2);
    assertThat(letters.spell("kış2")).isEmpty();
    assertThat(letters.spell("kaş")).isEmpty();
  }

  /**
   * Viterbi over half frames. Before the word there is silence, for two halves or more, or none.
   * Each token then has two states for its two halves, and one for the blanks after it.
   */
  private static double bestPath(String tokens, float[][] logits, Letters letters) {
    double[] best = new double[3 + 3 * tokens.length()];
    Arrays.fill(best, Double.NEGATIVE_INFINITY);
    for (int half = 0; half < 2 * logits.length; half++) {
      double[] odds = letters.posteriors(logits[half / 2]);
      double blank = Math.log(odds[letters.blank()]) / 2;
      double pause = Math.log(odds[letters.blank()] + odds[letters.separator()]) / 2;
      double start = half == 0 ? 0 : Double.NEGATIVE_INFINITY;
      double[] next = new double[best.length];
      next[0] = start + pause;
      next[1] = Math.max(best[0], best[1]) + pause;
      next[2] = Double.NEGATIVE_INFINITY;
      for (int i = 0, at = 3; i < tokens.length(); i++, at += 3) {
        boolean last = i == tokens.length() - 1;
        double own = Math.log(odds[last ? letters.separator() : tokens.charAt(i) - 'a']) / 2;
        boolean doubled = i > 0 && tokens.charAt(i) == tokens.charAt(i - 1);
        double entry = doubled ? best[at - 1] : Math.max(best[at - 1], best[at - 2]);
        next[at] = Math.max(entry, i == 0 ? start : entry) + own;
        next[at + 1] = Math.max(best[at], best[at + 1]) + own;
        next[at + 2] = Math.max(best[at + 1], best[at + 2]) + (last ? pause : blank);
      }
      best = next;
    }
    return Math.max(best[best.length - 1], best[best.length - 2]);
  }
}
