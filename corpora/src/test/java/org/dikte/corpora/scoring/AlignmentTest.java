package org.dikte.corpora.scoring;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.dikte.corpora.Programs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlignmentTest {
  static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }

  private static String kinds(List<String> reference, List<String> hypothesis) {
    return Alignment.of(reference, hypothesis).steps().stream()
        .map(step -> step.kind().name().substring(0, 1))
        .collect(joining());
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', ''",
    "a b, '', DD",
    "'', a b, II",
    "a b c, a x c, CSC",
    "a b, b a, DCI",
    "a b c, x, DDS",
    "a b c x y, x y d e f, DDDCCIII",
  })
  void smallCases(String reference, String hypothesis, String expected) {
    assertThat(kinds(words(reference), words(hypothesis))).isEqualTo(expected);
  }

  /** Few distinct words make many ties, and shifted blocks lead far from the diagonal. */
  @Test
  void everyStepIsTheOneThatScliteTakes(@TempDir Path folder) throws IOException {
    Random random = new Random(3);
    List<String> references = new ArrayList<>();
    List<String> hypotheses = new ArrayList<>();
    List<String> ours = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      int length = i % 10 == 0 ? 200 : 14;
      int vocabulary = 2 + random.nextInt(length / 3);
      List<String> shared = random(random, length, vocabulary);
      List<String> said = new ArrayList<>(random(random, length, vocabulary));
      List<String> heard = new ArrayList<>(random(random, length, vocabulary));
      said.addAll(0, shared);
      heard.addAll(shared);
      references.add(String.join(" ", said) + " (s_" + (1000 + i) + ")");
      hypotheses.add(String.join(" ", heard) + " (s_" + (1000 + i) + ")");
      ours.add(kinds(said, heard));
    }
    String ref = Files.write(folder.resolve("ref"), references).toString();
    String hyp = Files.write(folder.resolve("hyp"), hypotheses).toString();
    List<String> command = new ArrayList<>(List.of("sctk", "sclite", "-r", ref, "-h", hyp));
    command.addAll(words("-i spu_id -f 0 -o sgml stdout"));
    Stream<String> theirs =
        Pattern.compile("<PATH [^>]*>\\s*([^<]*)</PATH>")
            .matcher(Programs.run(command))
            .results()
            .map(path -> path.group(1).replaceAll("[^CSDI]", ""));
    assertThat(ours).isEqualTo(theirs.toList());
  }

  static List<String> random(Random random, int maxLength, int vocabulary) {
    return random.ints(random.nextInt(maxLength), 0, vocabulary).mapToObj(i -> "word" + i).toList();
  }

  @Property(tries = 300, seed = "1")
  void characterDistanceIsLevenshteins(
      @ForAll @CharRange(from = 'a', to = 'd') @StringLength(max = 200) String a,
      @ForAll @CharRange(from = 'b', to = 'e') @StringLength(max = 200) String b) {
    int[][] table = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        table[i][j] =
            i == 0 || j == 0
                ? i + j
                : Math.min(
                    table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1),
                    Math.min(table[i - 1][j], table[i][j - 1]) + 1);
      }
    }
    assertThat(CharacterDistance.between(a, b)).isEqualTo(table[a.length()][b.length()]);
  }
}
