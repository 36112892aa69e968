package org.dikte.benchmarks.disfluency;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.dikte.benchmarks.synthesis.Archive;
import org.dikte.corpora.archive.Report;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.lm.Corpus;
import org.dikte.lm.FilledPauses;

/** The experiment on people's verbatim transcripts, a turn a line, as PriMock57 has them. */
public final class Consultations {
  private static final int MAX_REPEATED_WORDS = 3;
  private static final int LEAST_CONSULTATIONS = 12;

  private static final Pattern UNHEARD = Pattern.compile("<(?:UNIN|INAUDIBLE_SPEECH)/>");
  private static final Pattern DOUBT = Pattern.compile("</?UNSURE>");
  private static final Pattern WORD = Pattern.compile(Corpus.GAP + "|[\\p{L}\\d]+(?:'\\p{L}+)*");

  private Consultations() {}

  /**
   * Splits the consultations: a sixth for the test, a twelfth held out, a sixth as the literal
   * corpus, and the rest cleaned into the finished one. Returns the lines to print.
   */
  public static List<String> run(Path verbatim, LanguagePack language, long seed)
      throws IOException {
    List<Report> all = Archive.shuffled(List.of(verbatim), seed);
    if (all.size() < LEAST_CONSULTATIONS) {
      throw new InputException(
          verbatim, "it takes " + LEAST_CONSULTATIONS + " transcripts to split");
    }
    int sixth = all.size() / 6;
    int heldOutEnd = sixth + sixth / 2;
    int literalEnd = heldOutEnd + sixth;
    List<List<String>> literal = turns(all.subList(heldOutEnd, literalEnd), language);
    Set<String> pauses = language.filledPauses();
    return new TableThree(
            new Texts(
                cleaned(turns(all.subList(literalEnd, all.size()), language), pauses),
                cleaned(literal, pauses),
                literal,
                List.of(),
                turns(all.subList(sixth, heldOutEnd), language),
                turns(all.subList(0, sixth), language),
                FilledPauses.learn(Corpus.of(literal), pauses)))
        .describe();
  }

  /** Each turn's words, with a gap for what the transcriber could not make out. */
  static List<List<String>> turns(List<Report> consultations, LanguagePack language) {
    return consultations.stream()
        .flatMap(consultation -> consultation.text().lines())
        .map(line -> DOUBT.matcher(UNHEARD.matcher(line).replaceAll(Corpus.GAP)).replaceAll(""))
        .map(line -> WORD.matcher(language.fold(line)).results().map(MatchResult::group).toList())
        .filter(turn -> !turn.stream().allMatch(Corpus.GAP::equals))
        .toList();
  }

  /** Takes out filled pauses and immediate repetitions, as a typist would. */
  static List<List<String>> cleaned(List<List<String>> turns, Set<String> filledPauses) {
    List<List<String>> cleaned = new ArrayList<>();
    for (List<String> turn : turns) {
      List<String> kept = new ArrayList<>();
      for (String word : turn) {
        if (!filledPauses.contains(word)) {
          kept.add(word);
          dropRepetition(kept);
        }
      }
      cleaned.add(kept);
    }
    return cleaned;
  }

  private static void dropRepetition(List<String> words) {
    int end = words.size();
    for (int length = 1; length <= Math.min(MAX_REPEATED_WORDS, end / 2); length++) {
      List<String> last = words.subList(end - length, end);
      if (last.equals(words.subList(end - 2 * length, end - length))) {
        last.clear();
        return;
      }
    }
  }
}
