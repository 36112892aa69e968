package org.dikte.learning.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.dikte.acoustic.features.FeatureSettings;
import org.dikte.acoustic.training.PhoneSet;
import org.dikte.acoustic.training.Script;
import org.dikte.corpora.manifest.Recording;
import org.dikte.learning.profile.Observer;

/** Sorts out the recordings that cannot be learned from, and names each with its fault. */
final class DataCheck {
  /** A phone that is said less often than this is poorly learned. */
  private static final int RARE = 20;

  private final Observer observer;
  private final Map<Recording, Script> scripts = new LinkedHashMap<>();

  /** Checks the texts, which is quick. */
  DataCheck(List<Recording> recordings, Scripts reader, Observer observer) throws IOException {
    this.observer = observer;
    Map<Path, Recording> byAudio = new HashMap<>();
    for (Recording recording : recordings) {
      Scripts.Reading reading = reader.read(recording.text());
      if (!reading.faults().isEmpty()) {
        leaveOut(recording, String.join("; ", reading.faults()));
        continue;
      }
      Recording first = byAudio.putIfAbsent(recording.audio().normalize(), recording);
      if (first == null) {
        scripts.put(recording, reading.script());
      } else {
        leaveOut(recording, "its audio file is also that of " + first.id());
      }
    }
  }

  /** The recordings with a usable text, in order. */
  Map<Recording, Script> scripts() {
    return scripts;
  }

  List<Path> audio() {
    return scripts.keySet().stream().map(Recording::audio).toList();
  }

  /** Checks the sound of each file of {@link #audio} against its text. */
  List<Take> takes(List<Sound> sounds, PhoneSet phones) {
    List<Take> takes = new ArrayList<>();
    int index = 0;
    for (Map.Entry<Recording, Script> entry : scripts.entrySet()) {
      Sound sound = sounds.get(index++);
      int needed = entry.getValue().fewestFrames();
      if (sound.frameCount() == 0) {
        leaveOut(entry.getKey(), String.join("; ", sound.remarks()));
      } else if (sound.frameCount() < needed) {
        leaveOut(entry.getKey(), tooLong(needed, sound.frameCount()));
      } else {
        sound.remarks().forEach(observer::tell);
        takes.add(new Take(entry.getKey(), entry.getValue(), sound));
      }
    }
    if (!takes.isEmpty()) {
      checkBandwidth(takes);
      checkPhones(takes, phones);
    }
    return takes;
  }

  void leaveOut(Recording recording, String reason) {
    observer.tell("left out " + recording.id() + ": " + reason);
  }

  /** Why a text cannot have been said in so few frames. */
  static String tooLong(int neededFrames, int frames) {
    return String.format(
        Locale.ROOT,
        "its text takes at least %.1f s to say, and its audio lasts %.1f s; check that the two"
            + " belong together",
        neededFrames * FeatureSettings.FRAME_MILLIS / 1000.0,
        frames * FeatureSettings.FRAME_MILLIS / 1000.0);
  }

  private void checkBandwidth(List<Take> takes) {
    long narrow = takes.stream().filter(take -> take.sound().narrow()).count();
    if (2 * narrow > takes.size()) {
      observer.tell(
          narrow + " of the recordings sound like a telephone; if they are, add --telephone");
    }
  }

  private void checkPhones(List<Take> takes, PhoneSet phones) {
    Map<String, Integer> counts = new TreeMap<>();
    phones.names().forEach(phone -> counts.put(phone, 0));
    counts.remove(PhoneSet.SILENCE);
    for (Take take : takes) {
      take.script().usualPhones().forEach(phone -> counts.merge(phone, 1, Integer::sum));
    }
    List<String> missing = new ArrayList<>();
    List<String> rare = new ArrayList<>();
    counts.forEach(
        (phone, count) -> {
          if (count == 0) {
            missing.add(phone);
          } else if (count < RARE) {
            rare.add(phone + " (" + count + ")");
          }
        });
    if (!missing.isEmpty()) {
      observer.tell(
          "no recording has these phones, so words with them will be heard badly: "
              + String.join(", ", missing));
    }
    if (!rare.isEmpty()) {
      observer.tell(
          "these phones are said fewer than "
              + RARE
              + " times; record more words with them: "
              + String.join(", ", rare));
    }
  }
}
