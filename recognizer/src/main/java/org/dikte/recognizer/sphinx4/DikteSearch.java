package org.dikte.recognizer.sphinx4;

import edu.cmu.sphinx.decoder.search.SearchManager;
import edu.cmu.sphinx.frontend.Data;
import edu.cmu.sphinx.frontend.DataEndSignal;
import edu.cmu.sphinx.frontend.DataProcessor;
import edu.cmu.sphinx.frontend.Signal;
import edu.cmu.sphinx.frontend.endpoint.SpeechEndSignal;
import edu.cmu.sphinx.result.Result;
import edu.cmu.sphinx.util.props.PropertySheet;
import edu.cmu.sphinx.util.props.S4Component;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Utterance;
import org.jspecify.annotations.Nullable;

/**
 * Dikte's scorer, search and rescoring in place of Sphinx4's search manager and everything below
 * it. Only the front end stays, whose signals say where utterances end.
 */
public final class DikteSearch implements SearchManager, ModelComponent {
  @S4Component(type = DataProcessor.class)
  public static final String PROP_FRONT_END = "frontend";

  /** The search keeps up with a microphone, but leaves the scorer whole batches of frames. */
  private static final int FRAMES_PER_ADVANCE = 16;

  private DataProcessor frontEnd;
  private Model model;
  private Frames frames = new Frames();
  private @Nullable Utterance utterance;

  /** For Sphinx4's XML, which goes on to call {@link #newProperties}. */
  @SuppressWarnings("NullAway.Init")
  public DikteSearch() {}

  /** The front end must give the features that the model's acoustic part was trained on. */
  public DikteSearch(DataProcessor frontEnd, Model model) {
    this.frontEnd = frontEnd;
    this.model = model;
  }

  @Override
  public void newProperties(PropertySheet properties) {
    frontEnd = (DataProcessor) properties.getComponent(PROP_FRONT_END);
    model = ModelComponent.read(properties, folder -> Model.of(folder.readParts()));
  }

  @Override
  public void allocate() {}

  @Override
  public void deallocate() {}

  @Override
  public void startRecognition() {
    stopRecognition();
  }

  @Override
  public void stopRecognition() {
    if (utterance != null) {
      utterance.close();
      utterance = null;
    }
    frames = new Frames();
  }

  /**
   * Gives a partial result after that many frames, a final one if speech ends first, or null at the
   * end of the stream.
   */
  @Override
  public @Nullable Result recognize(int frameCount) {
    Utterance current = utterance;
    int taken = 0;
    while (current == null || taken < frameCount) {
      Data data = frontEnd.getData();
      boolean streamEnds = data == null || data instanceof DataEndSignal;
      if (streamEnds || (current != null && data instanceof SpeechEndSignal)) {
        return current == null ? null : finish(current);
      }
      if (!(data instanceof Signal)) {
        current = add(data);
        taken++;
      }
    }
    return WordsResult.of(current.partial(), frames, false);
  }

  private Utterance add(Data frame) {
    frames.add(frame);
    if (utterance == null) {
      utterance = new Utterance(model, frames);
    }
    if (frames.frameCount() % FRAMES_PER_ADVANCE == 0) {
      utterance.advance();
    }
    return utterance;
  }

  private Result finish(Utterance ended) {
    Result result = WordsResult.of(ended.finish(), frames, true);
    stopRecognition();
    return result;
  }
}
