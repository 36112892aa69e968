package org.dikte.server.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.dikte.recognizer.Segment;
import org.dikte.server.live.Scheduler.Lane;
import org.dikte.server.live.Scheduler.Urgency;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SchedulerTest {
  private final CompletableFuture<Optional<Segment>> gate = new CompletableFuture<>();

  @Test
  void finalsGoFirstAndRequestsDoNotPileUp() {
    List<String> order = new CopyOnWriteArrayList<>();
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    try (Scheduler scheduler = new Scheduler(1)) {
      scheduler.newLane().request(Urgency.FINAL, gate::join);
      Lane first = scheduler.newLane();
      Lane second = scheduler.newLane();
      first.request(Urgency.SPARE, () -> order.add("stale partial"));
      second.request(Urgency.SPARE, () -> done.complete(order.add("second partial")));
      first.request(Urgency.SPARE, () -> order.add("first partial"));
      second.request(Urgency.FINAL, () -> order.add("final"));
      gate.complete(Optional.empty());
      done.join();
    }
    assertThat(order).containsExactly("final", "first partial", "second partial");
  }

  @Test
  void theNeuralPassIsSkippedWhenTooMuchIsAhead() {
    try (Settler settler = new Settler(() -> false)) {
      var first = settler.offer(Settler.MAX_MILLIS_AHEAD + 1, gate::join);
      assertThat(settler.offer(1, Optional::empty)).isEmpty();
      gate.complete(Optional.empty());
      first.orElseThrow().join();
      assertThat(settler.offer(1, Optional::empty)).isPresent();
    }
  }

  @Test
  void theNeuralPassIsSkippedWhileTheFirstIsBehind() {
    try (Settler settler = new Settler(() -> true)) {
      assertThat(settler.offer(1, Optional::empty)).isEmpty();
    }
  }

  @Test
  void theDefaultNumberOfStreamsFitsTheCoresAndTheHeap() {
    assertThat(Streams.Limits.fitting(2, 8L << 30)).isEqualTo(64);
    assertThat(Streams.Limits.fitting(16, 512 << 20)).isBetween(2, 16);
  }
}
