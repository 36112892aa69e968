package org.dikte.reports.checks;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.Sections;

/** Words warnings as the pack says. */
final class Messages {
  private static final Pattern SLOT = Pattern.compile("\\{([12])}");
  private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

  private final Map<Message, String> messages = new EnumMap<>(Message.class);

  Messages(RuleFiles files) throws InputException {
    Map<String, String> wordings = new HashMap<>();
    for (Sections.Line line : files.required("messages")) {
      List<String> parts = RuleFiles.labelled(line);
      wordings.put(parts.get(0), parts.get(1));
    }
    for (Message message : Message.values()) {
      String wording = wordings.get(message.label());
      if (wording == null) {
        throw files
            .required("messages")
            .get(0)
            .error("add the message \"" + message.label() + "\"");
      }
      messages.put(message, wording);
    }
  }

  /** A warning that quotes its citations. */
  Warning warn(Message message, Citation... citations) {
    return warn(
        message, List.of(citations), List.of(citations).stream().map(Citation::text).toList());
  }

  /** A warning whose message has the quotes in the places of {1} and {2}. */
  Warning warn(Message message, List<Citation> citations, List<String> quotes) {
    Matcher slots = SLOT.matcher(messages.getOrDefault(message, ""));
    String text =
        slots.replaceAll(
            slot -> {
              int place = Math.min(Integer.parseInt(slot.group(1)), quotes.size()) - 1;
              return Matcher.quoteReplacement(SPACES.matcher(quotes.get(place)).replaceAll(" "));
            });
    return new Warning(message.kind(), text, citations);
  }
}
