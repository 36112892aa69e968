package org.dikte.learning.profile;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dikte.lexicon.variants.Variant;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.jspecify.annotations.Nullable;

/** What errands are run with: a model, and what has been learned so far. Threads may share it. */
public final class Desk {

  private final Toolkit tools;
  private final Overlay overlay;
  private @Nullable Model model;
  private @Nullable Study study;

  /** What has been learned, for another process that has the model and can read the folder. */
  public record Copy(List<Variant> variants, Path folder) {}

  Desk(Toolkit tools, Overlay overlay) {
    this.tools = tools;
    this.overlay = overlay;
  }

  /** With nothing learned. */
  public static Desk of(ModelFolder model) throws IOException {
    return new Desk(new Toolkit(model), Overlay.of(List.of()));
  }

  /** Writes what has been learned into an empty folder. */
  public Copy copyTo(Path folder) throws IOException {
    ProfileFolder.writeParts(overlay, folder);
    return new Copy(overlay.variants(), folder);
  }

  /** A desk that shares this one's model, and has learned what the copied one had. */
  public Desk with(Copy copy) throws IOException {
    return new Desk(
        tools, ProfileFolder.readParts(copy.folder(), tools.parts).plus(copy.variants()));
  }

  synchronized Model model() {
    if (model == null) {
      model = overlay.over(tools.parts);
    }
    return model;
  }

  synchronized Study study() {
    if (study == null) {
      study = new Study(tools, overlay.sounds(tools.parts));
    }
    return study;
  }
}
