package org.dikte.learning.experiment.isolated;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dikte.corpora.presentation.Wording;
import org.jsoup.nodes.Element;

/** Draws what was heard for each word, with the same rows and columns for every method. */
final class ConfusionMatrix {
  /** Of a longer list, the words that take part in the most errors are shown. */
  private static final int MAX_WORDS = 60;

  private final Map<String, List<Run.Answer>> byWord;
  private final List<String> words;

  ConfusionMatrix(List<Run.Answer> answers) {
    byWord = answers.stream().collect(groupingBy(answer -> answer.take().word()));
    Map<String, Integer> errors = new TreeMap<>();
    for (Run.Answer answer : answers) {
      for (Method method : Method.values()) {
        int wrong = answer.isWrong(method) ? 1 : 0;
        errors.merge(answer.take().word(), wrong, Integer::sum);
        errors.merge(answer.heardBy(method), wrong, Integer::sum);
      }
    }
    errors.remove("");
    words =
        errors.entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(MAX_WORDS)
            .map(Map.Entry::getKey)
            .sorted()
            .toList();
  }

  void appendTo(Element table, Method method) {
    Element header = table.appendElement("tr");
    header.appendElement("td");
    words.forEach(word -> header.appendElement("th").appendElement("span").text(word));
    header.appendElement("th").appendElement("span").text("(another)");
    header.appendElement("th").text("Error");
    for (String said : words) {
      List<Run.Answer> answers = byWord.get(said);
      if (answers != null) {
        appendRow(table.appendElement("tr"), said, answers, method);
      }
    }
  }

  private void appendRow(Element row, String said, List<Run.Answer> answers, Method method) {
    int[] counts = new int[words.size() + 1];
    for (Run.Answer answer : answers) {
      int column = words.indexOf(answer.heardBy(method));
      counts[column < 0 ? words.size() : column]++;
    }
    row.appendElement("th").text(said);
    for (int column = 0; column < counts.length; column++) {
      Element cell = row.appendElement("td");
      String heard = column < words.size() ? words.get(column) : "another word";
      if (counts[column] > 0) {
        // The square root keeps rare confusions visible.
        long shade = Math.round(100 * Math.sqrt(counts[column] / (double) answers.size()));
        cell.text(String.valueOf(counts[column]))
            .addClass(heard.equals(said) ? "right" : "wrong")
            .attr("style", "--shade:" + shade + "%")
            .attr("title", said + " heard as " + heard);
      }
    }
    row.appendElement("th").text(Wording.percent(Run.errorPercent(answers, method)));
  }
}
