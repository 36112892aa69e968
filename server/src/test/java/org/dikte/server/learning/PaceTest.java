package org.dikte.server.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.dikte.recognizer.Workers;
import org.junit.jupiter.api.Test;

class PaceTest {
  @Test
  void restsWhileSomeoneDictatesAndStopsWhenCalledOff() {
    AtomicInteger looks = new AtomicInteger();
    AtomicBoolean calledOff = new AtomicBoolean();
    try (Workers worker = new Workers(1)) {
      Pace pace = new Pace(worker, () -> looks.incrementAndGet() > 1, calledOff::get);
      worker.inOrder(
          List.of(1), seed -> new Random(seed).doubles(5_000_000).sum(), (seed, sum) -> {});

      pace.step();

      assertThat(looks).as("it looked again after a nap").hasValue(2);
      calledOff.set(true);
      assertThatThrownBy(pace::step).isInstanceOf(CancellationException.class);
    }
  }
}
