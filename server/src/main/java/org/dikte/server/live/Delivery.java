package org.dikte.server.live;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.dikte.reports.commands.Command;
import org.dikte.reports.commands.Commands;
import org.dikte.server.http.Json;

/**
 * Gives a take's segments to the page in order, each as a command or as text for the page's latest
 * cursor. It belongs to one thread.
 */
final class Delivery {
  /** The newest run, and the three before it that may still be settled. */
  private static final int KEPT_RUNS = 4;

  /** Where a segment stands with the neural pass. */
  enum Stage {
    FINAL,
    /** Its first words go out, and the settled ones follow. */
    SETTLING,
    /** It waits for its settled words, which may turn out to be a command. */
    HELD
  }

  private record Entry(Heard heard, boolean supplyMarks, Stage stage) {}

  private final Scribe scribe;
  private final Commands commands;
  private final Predicate<List<String>> needsMarks;
  private final Consumer<ObjectNode> page;
  private final List<Entry> entries = new ArrayList<>();
  private final Deque<Run> runs = new ArrayDeque<>();
  private int delivered;

  /** After a command nobody knows where the cursor is, until the page says so. */
  private boolean cursorIsKnown;

  /** {@code needsMarks} is told the words of each segment once, in order. */
  Delivery(
      Scribe scribe,
      Commands commands,
      Predicate<List<String>> needsMarks,
      Consumer<ObjectNode> page) {
    this.scribe = scribe;
    this.commands = commands;
    this.needsMarks = needsMarks;
    this.page = page;
  }

  static ObjectNode message(String type) {
    return Json.MAPPER.createObjectNode().put("type", type);
  }

  int count() {
    return entries.size();
  }

  void add(Heard heard, Stage stage) {
    entries.add(new Entry(heard, needsMarks.test(heard.words()), stage));
    deliver();
  }

  void move(Cursor cursor) {
    if (cursor.applied() < 0 || cursor.applied() > entries.size()) {
      throw Fault.badMessage("\"applied\" must be from 0 to " + entries.size() + ".");
    }
    if (!runs.isEmpty() && cursor.run() <= runs.getLast().cursor.run()) {
      throw Fault.badMessage("Each cursor needs a higher \"run\" than the one before.");
    }
    runs.forEach(run -> run.keepUpTo(cursor.applied()));
    // Typing starts a run at each key. Those must not push out one that waits to be settled.
    runs.removeIf(run -> !hasUnsettled(run));
    runs.addLast(new Run(cursor, scribe));
    if (runs.size() > KEPT_RUNS) {
      runs.removeFirst();
    }
    delivered = cursor.applied();
    cursorIsKnown = true;
    deliver();
  }

  void partial(List<String> words, long heard) {
    if (cursorIsKnown && delivered == entries.size()) {
      Run run = runs.getLast();
      page.accept(
          message("partial")
              .put("run", run.cursor.run())
              .put("text", run.preview(words))
              .put("spoken", String.join(" ", words))
              .put("heard", heard));
    }
  }

  /** {@code store} gets the segment as it now stands, before the page does. */
  void settled(Heard heard, Consumer<Heard> store) {
    int number = heard.number();
    Entry old = entries.get(number - 1);
    if (number > delivered) {
      Command command = commands.match(heard.segment()).orElse(null);
      Heard meant = heard.meaning(new Meaning(command, null));
      store.accept(meant);
      entries.set(number - 1, new Entry(meant, old.supplyMarks(), Stage.FINAL));
      deliver();
      return;
    }
    store.accept(heard);
    entries.set(number - 1, new Entry(heard, old.supplyMarks(), Stage.FINAL));
    Optional<Run> run = runs.stream().filter(each -> each.holds(number)).findFirst();
    if (run.isPresent()) {
      send(about("settled", run.get(), heard), run.get().put(heard, old.supplyMarks()));
    } else {
      page.accept(skip(number, "moved"));
    }
  }

  /** The neural pass will not come, or has failed. */
  void skipped(int number, String reason) {
    Entry old = entries.get(number - 1);
    entries.set(number - 1, new Entry(old.heard(), old.supplyMarks(), Stage.FINAL));
    deliver();
    page.accept(skip(number, reason));
  }

  private void deliver() {
    while (cursorIsKnown
        && delivered < entries.size()
        && entries.get(delivered).stage() != Stage.HELD) {
      Entry entry = entries.get(delivered++);
      Run run = runs.getLast();
      Optional<ObjectNode> command = asCommand(entry.heard(), run);
      if (command.isPresent()) {
        cursorIsKnown = false;
        page.accept(command.get());
      } else {
        ObjectNode message = about("final", run, entry.heard());
        message.put("settling", entry.stage() == Stage.SETTLING);
        send(message, run.put(entry.heard(), entry.supplyMarks()));
      }
    }
  }

  private Optional<ObjectNode> asCommand(Heard heard, Run run) {
    if (run.cursor.dictate() == heard.number()) {
      return Optional.empty();
    }
    ObjectNode message = about("command", run, heard);
    Command command = heard.meaning().command();
    if (command != null) {
      message.put("command", command.action().id()).put("words", command.spoken());
      return Optional.of(message.put("text", command.written()));
    }
    Optional<String> letters = run.cursor.spelling() ? letters(heard) : Optional.empty();
    message.put("command", "letters").put("words", heard.segment().text());
    return letters.map(text -> message.put("text", text));
  }

  /** A segment that ended before the page began to spell has only its words to go by. */
  private Optional<String> letters(Heard heard) {
    return Optional.ofNullable(heard.meaning().letters())
        .or(() -> commands.spelled(heard.segment()));
  }

  private boolean hasUnsettled(Run run) {
    return entries.stream()
        .anyMatch(entry -> entry.stage() != Stage.FINAL && run.holds(entry.heard().number()));
  }

  private void send(ObjectNode message, Edit edit) {
    page.accept(message.setAll(Json.MAPPER.<ObjectNode>valueToTree(edit)));
  }

  private static ObjectNode about(String type, Run run, Heard heard) {
    return message(type)
        .put("run", run.cursor.run())
        .put("segment", heard.number())
        .put("spoken", heard.segment().text())
        .put("end", heard.endMillis())
        .put("detected", heard.detectedMillis());
  }

  private static ObjectNode skip(int number, String reason) {
    return message("skipped").put("segment", number).put("reason", reason);
  }
}
