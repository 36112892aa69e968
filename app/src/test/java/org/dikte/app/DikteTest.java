package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class DikteTest {
  @Test
  void aFailureOnAnotherThreadIsWordedLikeOneOnThisThread() {
    var missing = new UncheckedIOException(new NoSuchFileException("a.wav"));

    assertThat(Dikte.explain(new CompletionException(missing)))
        .contains("a.wav: no such file or folder");
    assertThat(Dikte.explain(new CompletionException(new OutOfMemoryError())).orElseThrow())
        .startsWith("out of memory");
  }

  @Test
  void aFaultOfTheProgramKeepsItsStackTrace() {
    assertThat(Dikte.explain(new CompletionException(new IllegalStateException()))).isEmpty();
  }
}
