package org.dikte.recognizer;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.dikte.acoustic.features.Stretch;
import org.dikte.acoustic.scoring.AcousticScores;
import org.dikte.corpora.audio.Resampler;
import org.dikte.corpora.lexicon.Pronunciation;
import org.dikte.lm.Subwords;
import org.dikte.recognizer.SecondPass.Place;
import org.dikte.recognizer.search.Search;
import org.jspecify.annotations.Nullable;

/**
 * One live dictation. Audio is pushed as it arrives, and each pause ends a segment. A session is
 * cheap, and belongs to one thread at a time.
 *
 * <p>A segment is searched afresh when it ends, with the cepstral mean of all of it. So the final
 * words depend only on the audio, not on the size of its buffers or on calls to {@link #partial}.
 *
 * <p>If the model has a network, {@code accept} and {@code finish} wait for its pass over each
 * segment. A caller that must not wait takes {@link Draft}s instead.
 */
public final class Session implements AutoCloseable {
  private final Resampler resampler;
  private final Stretches stretches;
  private final Options options;
  private final SecondPass secondPass;
  private final List<Draft> ended = new ArrayList<>();
  private Model model;
  private @Nullable Preview preview;
  private boolean finished;

  /** Where the dictation stands after the last draft: as it was heard, and later as settled. */
  private AtomicReference<Place> latest;

  /** The search that follows a segment while it is spoken. */
  private record Preview(Stretch stretch, AcousticScores scores, Search search) {}

  Session(Model model, int sampleRate, Options options) {
    this.model = model;
    this.resampler = new Resampler(sampleRate, model.sampleRate());
    this.stretches = new Stretches(model, 0, this::decode);
    this.options = options;
    this.secondPass = new SecondPass(model, options);
    this.latest = new AtomicReference<>(secondPass.place());
  }

  /** Takes 16-bit mono samples, and returns the segments that they ended: mostly none. */
  public List<Segment> accept(short[] samples, int count) {
    return settled(acceptDrafts(samples, count));
  }

  /** The same for floats on the scale of 16-bit audio, from -32768 to 32767. */
  public List<Segment> accept(float[] samples, int count) {
    return settled(acceptDrafts(samples, count));
  }

  /** Like {@code accept}, but leaves it to the caller when, where and whether to settle. */
  public List<Draft> acceptDrafts(short[] samples, int count) {
    float[] converted = new float[count];
    for (int i = 0; i < count; i++) {
      converted[i] = samples[i];
    }
    return acceptDrafts(converted, count);
  }

  /** The same for floats on the scale of 16-bit audio. */
  public List<Draft> acceptDrafts(float[] samples, int count) {
    requireOpen();
    float[] resampled = resampler.push(samples, count);
    stretches.accept(resampled, resampled.length);
    return takeEnded();
  }

  /** The words of the segment that is being spoken, as they stand now. They may yet change. */
  public List<String> partial() {
    requireOpen();
    Optional<Stretch> open = stretches.open();
    if (open.isEmpty()) {
      dropPreview();
      return List.of();
    }
    Preview current = preview;
    if (current == null || !current.stretch().equals(open.get())) {
      dropPreview();
      current =
          new Preview(open.get(), model.acoustic().score(open.get()), model.firstPass().borrow());
      current.search().start(model.stateAfter(secondPass.lastWord()));
      preview = current;
    }
    current.search().advance(current.scores());
    List<String> units = new ArrayList<>(model.words().unitsAlong(current.search().partial()));
    current.search().endingWord().ifPresent(word -> units.add(model.words().text(word)));
    return Subwords.join(units);
  }

  /** Teaches this session alone a word, or more ways to say one, from the present segment on. */
  public void addWord(String word, List<Pronunciation> pronunciations) {
    dropPreview();
    model = model.withWord(word, pronunciations);
  }

  /** Ends the audio, and returns the last segments. */
  public List<Segment> finish() {
    return settled(finishDrafts());
  }

  /** Ends the audio, and returns the last drafts. */
  public List<Draft> finishDrafts() {
    requireOpen();
    float[] rest = resampler.finish();
    stretches.accept(rest, rest.length);
    stretches.finish();
    close();
    return takeEnded();
  }

  /** Abandons any speech that was not finished. */
  @Override
  public void close() {
    dropPreview();
    finished = true;
  }

  private void decode(Stretch stretch, float[] samples) {
    dropPreview();
    int state = model.stateAfter(secondPass.lastWord());
    Optional<Segment> heard =
        secondPass.rescore(model.decode(stretch, state), stretch.firstFrame(), model.words());
    if (model.network().isPresent()) {
      ended.add(new Draft(stretch, heard, neuralPass(stretch, samples)));
    } else if (heard.isPresent()) {
      ended.add(new Draft(stretch, heard, null));
    }
  }

  /** Work for any thread, so it touches nothing of the session that may change. */
  private Supplier<Optional<Segment>> neuralPass(Stretch stretch, float[] samples) {
    Model present = model;
    AtomicReference<Place> before = latest;
    AtomicReference<Place> after = new AtomicReference<>(secondPass.place());
    latest = after;
    return () -> {
      SecondPass pass = new SecondPass(present, options, Objects.requireNonNull(before.get()));
      Hearing hearing = present.decode(stretch, samples, present.stateAfter(pass.lastWord()));
      Optional<Segment> settled = pass.rescore(hearing, stretch.firstFrame(), present.words());
      after.set(pass.place());
      return settled;
    };
  }

  private List<Draft> takeEnded() {
    List<Draft> drafts = List.copyOf(ended);
    ended.clear();
    return drafts;
  }

  private static List<Segment> settled(List<Draft> drafts) {
    List<Segment> segments = new ArrayList<>();
    for (Draft draft : drafts) {
      draft.settle().ifPresent(segments::add);
    }
    return segments;
  }

  private void dropPreview() {
    if (preview != null) {
      model.firstPass().giveBack(preview.search());
      preview = null;
    }
  }

  private void requireOpen() {
    if (finished) {
      throw new IllegalStateException("the session has ended; start a new one");
    }
  }
}
