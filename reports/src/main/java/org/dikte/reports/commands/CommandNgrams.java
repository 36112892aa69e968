package org.dikte.reports.commands;

import java.util.ArrayList;
import java.util.List;
import org.dikte.lm.Corpus;
import org.dikte.lm.KneserNey;
import org.dikte.lm.NgramModel;

/** Small language models of what is said to an editor, as opposed to what is said in a report. */
record CommandNgrams(CommandFile file, TemplateNames templates) {
  private static final int ORDER = 3;

  /** Each phrase is as likely as any other, however many ways there are to fill its slot. */
  NgramModel commands() {
    int repeats = Math.max(file.letters().names().size(), templates.spoken().size());
    Corpus.Builder said = new Corpus.Builder();
    for (Phrase phrase : file.phrases()) {
      List<List<String>> fillers = fillers(phrase.slot());
      for (int i = 0; i < repeats; i++) {
        List<String> words = new ArrayList<>(phrase.head());
        words.addAll(fillers.isEmpty() ? List.of(Corpus.GAP) : fillers.get(i % fillers.size()));
        words.addAll(phrase.tail());
        said.add(words);
      }
    }
    return KneserNey.estimate(said.build(), ORDER);
  }

  /** Any letter may follow any other. */
  NgramModel letters() {
    List<String> names = file.letters().names().stream().flatMap(List::stream).toList();
    return KneserNey.estimate(Corpus.of(List.of(names)), 1);
  }

  private List<List<String>> fillers(Phrase.Slot slot) {
    return switch (slot) {
      case NONE -> List.of(List.of());
      case WORDS -> List.of();
      case TEMPLATE -> templates.spoken();
      case NUMBER -> file.numbers().names();
      case LETTERS -> file.letters().names();
    };
  }
}
