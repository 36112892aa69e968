package org.dikte.learning.profile;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.ModelParts;

/**
 * The model that a profile was learned with.
 *
 * @param acoustic the fingerprint of its sounds
 * @param words the fingerprint of its lexicon and n-grams
 */
record Origin(String language, List<String> phones, String acoustic, String words) {
  static Origin of(ModelFolder folder, ModelParts parts) throws IOException {
    return new Origin(
        parts.language().code(),
        List.copyOf(parts.acoustic().hmms().phones()),
        folder.acousticFingerprint(),
        folder.wordsFingerprint());
  }

  /** The phones that a profile's pronunciations may have, once it is used with another model. */
  Set<String> phonesWith(Origin other) {
    Set<String> all = new HashSet<>(phones);
    all.addAll(other.phones);
    return all;
  }
}
