package org.dikte.server.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dikte.reports.commands.Command;
import org.dikte.reports.commands.Commands;
import org.dikte.server.http.Json;
import org.dikte.server.live.Delivery.Stage;
import org.junit.jupiter.api.Test;

class DeliveryTest {
  private final List<ObjectNode> sent = new ArrayList<>();
  private final Commands commands = Commands.of(Speech.ENGLISH);
  private final Delivery delivery;

  DeliveryTest() throws IOException {
    delivery = new Delivery(Speech.SCRIBE, commands, words -> false, sent::add);
    move(1, 0, "");
  }

  private void move(int run, int applied, String before) {
    delivery.move(new Cursor(run, applied, before, "", 0, false));
  }

  private void say(String words, Stage stage) {
    Heard heard = Speech.heard(delivery.count() + 1, words);
    delivery.add(
        heard.meaning(new Meaning(commands.match(heard.segment()).orElse(null), null)), stage);
  }

  /** The messages since the last call, each as its type, run, segment and text. */
  private List<String> news() {
    List<String> news = new ArrayList<>();
    for (ObjectNode message : sent) {
      news.add(
          String.join(
              "|",
              message.path("type").asText(),
              message.path("run").asText(),
              message.path("segment").asText(),
              message.path(message.has("command") ? "command" : "text").asText()));
    }
    sent.clear();
    return news;
  }

  @Test
  void speechAfterACommandWaitsForTheNewPlace() {
    say("next field", Stage.FINAL);
    say("normal", Stage.FINAL);
    delivery.partial(List.of("heart"), 0);
    assertThat(news()).containsExactly("command|1|1|next-field");
    move(2, 1, "The liver is");
    assertThat(news()).containsExactly("final|2|2| normal");
  }

  @Test
  void aSegmentThatCrossedAKeystrokeComesAgain() {
    say("no mass", Stage.FINAL);
    say("or effusion", Stage.FINAL);
    move(2, 1, "No mass. ");
    delivery.partial(List.of("five", "millimeters"), 0);
    assertThat(news())
        .containsExactly(
            "final|1|1|No mass",
            "final|1|2| or effusion",
            "final|2|2|Or effusion",
            "partial|2|| 5 mm");
  }

  @Test
  void thePageCanAskForACommandAsTextAndForLetters() {
    say("select images show", Stage.FINAL);
    delivery.move(new Cursor(2, 0, "", "", 1, false));
    delivery.move(new Cursor(3, 1, "", "", 0, true));
    say("k a t", Stage.FINAL);
    assertThat(news())
        .containsExactly(
            "command|1|1|select", "final|2|1|Select images show", "command|3|2|letters");
  }

  @Test
  void settlesASegmentInARunThatWasLeft() {
    say("no fusion", Stage.SETTLING);
    say("dropped", Stage.FINAL);
    for (int run = 2; run < 10; run++) {
      move(run, run == 2 ? 1 : 2, "");
    }
    sent.clear();
    delivery.settled(Speech.heard(1, "no effusion"), stored -> {});
    assertThat(sent.get(0).path("was").asText()).isEqualTo(" fusion");
    assertThat(news()).containsExactly("settled|1|1| effusion");
  }

  @Test
  void aHeldSegmentMayTurnOutToBeACommand() {
    say("scratch bad", Stage.HELD);
    say("normal", Stage.FINAL);
    assertThat(news()).isEmpty();
    List<Heard> stored = new ArrayList<>();
    delivery.settled(Speech.heard(1, "scratch that"), stored::add);
    assertThat(stored).singleElement().matches(heard -> !heard.meaning().isDictation());
    assertThat(news()).containsExactly("command|1|1|scratch");
  }

  @Test
  void aHeldSegmentGoesOutAsItIsWhenSettlingFails() {
    say("normal", Stage.HELD);
    delivery.skipped(1, "failed");
    assertThat(news()).containsExactly("final|1|1|Normal", "skipped||1|");
  }

  @Test
  void aStoredSegmentKeepsItsCommand() {
    Heard heard = Speech.heard(1, "into|undo period+that");
    Command undo = commands.match(Speech.heard(1, "undo that").segment()).orElseThrow();
    Heard meant = heard.meaning(new Meaning(undo, null));
    assertThat(Json.parse(Json.write(Phrase.of(meant)), Phrase.class).toHeard()).isEqualTo(meant);
  }

  @Test
  void refusesACursorThatCannotBe() {
    assertThatThrownBy(() -> move(2, 1, "")).hasMessageContaining("applied");
    assertThatThrownBy(() -> move(1, 0, "")).hasMessageContaining("higher");
  }
}
