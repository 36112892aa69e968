package org.dikte.learning.experiment.isolated;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.corpora.lexicon.WordList;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import org.dikte.corpora.text.SpokenWord;
import org.dikte.corpora.text.Verbalizer;
import org.jspecify.annotations.Nullable;

/** Finds the takes of an experiment, in a manifest or in a folder for each word. */
public final class Takes {
  private static final int MAX_LABEL_LENGTH = 100;
  private static final Set<String> NOT_AUDIO =
      Set.of("txt", "md", "csv", "tsv", "json", "lab", "textgrid", "db", "ini", "pdf", "xlsx");
  private static final Pattern NAME_PARTS = Pattern.compile("[-_ .]+");
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Z}_]+");
  private static final Pattern OUTER_MARKS = Pattern.compile("^[\\p{P} ]+|[\\p{P} ]+$");

  private final LanguagePack language;
  private final Verbalizer verbalizer;

  public Takes(LanguagePack language) {
    this.language = language;
    this.verbalizer = new Verbalizer(language);
  }

  /** Reads a manifest whose text is the word. Either every row names its speaker, or none does. */
  public List<Take> inManifest(TextFile manifest) throws IOException {
    List<Recording> rows = Manifest.read(manifest, "text");
    boolean named = rows.stream().anyMatch(row -> !row.speaker().isEmpty());
    List<Take> takes = new ArrayList<>();
    for (Recording row : rows) {
      if (named && row.speaker().isEmpty()) {
        throw new InputException(
            manifest.path(),
            "\"" + row.id() + "\" has no speaker, though other rows have; fill it in");
      }
      String word = word(row.text(), manifest.path(), "the text of \"" + row.id() + "\"");
      takes.add(new Take(row.id(), row.audio(), language.fold(row.speaker()), word));
    }
    return takes;
  }

  /**
   * Reads {@code WORD/SPEAKER/any.wav} or {@code WORD/SPEAKER_any.wav}. What starts with a dot or
   * an underscore is passed over, and so are notes and labels.
   *
   * @param speakerPattern finds the speaker in a file's name, as its first group; null for the
   *     first part of the name that is not the word
   */
  public List<Take> inFolders(Path root, @Nullable Pattern speakerPattern) throws IOException {
    if (!Files.isDirectory(root)) {
      throw new InputException(root, "this is no folder; give a table with --manifest");
    }
    List<Take> takes = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        String id = FilenameUtils.separatorsToUnix(root.relativize(file).toString());
        List<String> names = List.of(id.split("/", -1));
        if (names.size() > 1 && isAudio(names)) {
          String word = word(names.get(0), file, "the name of its folder");
          takes.add(new Take(id, file, language.fold(speaker(file, names, speakerPattern)), word));
        }
      }
    }
    if (takes.isEmpty()) {
      throw new InputException(root, "there are no recordings; put them in a folder for each word");
    }
    return takes;
  }

  private static boolean isAudio(List<String> names) {
    String extension = FilenameUtils.getExtension(names.get(names.size() - 1));
    return names.stream().noneMatch(name -> name.startsWith(".") || name.startsWith("_"))
        && !NOT_AUDIO.contains(extension.toLowerCase(Locale.ROOT));
  }

  private String speaker(Path file, List<String> names, @Nullable Pattern pattern)
      throws InputException {
    String name = FilenameUtils.getBaseName(names.get(names.size() - 1));
    if (pattern != null) {
      Matcher found = pattern.matcher(name);
      if (!found.find()) {
        throw new InputException(file, "the speaker pattern " + pattern + " is not in this name");
      }
      return Objects.requireNonNullElse(found.group(Math.min(1, found.groupCount())), "");
    }
    if (names.size() > 2) {
      return names.get(1);
    }
    List<String> ofWord = List.of(NAME_PARTS.split(language.fold(names.get(0)), -1));
    return NAME_PARTS
        .splitAsStream(language.fold(name))
        .filter(part -> !ofWord.contains(part))
        .findFirst()
        .orElse("");
  }

  /** A label as it is spoken: "Left." is left, and "7" is seven. */
  private String word(String label, Path file, String what) throws InputException {
    if (label.length() > MAX_LABEL_LENGTH) {
      throw new InputException(file, what + " is too long for a word or a short phrase");
    }
    String bare = OUTER_MARKS.matcher(BLANKS.matcher(label).replaceAll(" ")).replaceAll("");
    if (bare.isEmpty()) {
      throw new InputException(file, what + " has no word; write the one that is said");
    }
    if (bare.chars().noneMatch(Character::isDigit)) {
      return String.join("_", WordList.split(language.fold(bare)));
    }
    return String.join("_", verbalizer.speak(bare).stream().map(SpokenWord::word).toList());
  }
}
