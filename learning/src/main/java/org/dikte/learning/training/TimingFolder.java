package org.dikte.learning.training;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Writes {@code words.ctm}, {@code phones.ctm} and a TextGrid for each recording. */
public final class TimingFolder implements Closeable {
  /** An id is any text, and must not lead out of the folder or hide its file. */
  private static final Pattern UNSAFE = Pattern.compile("^\\.|[\\\\/:*?\"<>|\\p{Cc}]");

  /** Keeps a name within 255 bytes. */
  private static final int MAX_NAME_CHARACTERS = 75;

  private final Path folder;
  private final Writer words;
  private final Writer phones;

  /** In lower case, since some file systems see no difference. */
  private final Set<String> names = new HashSet<>();

  public TimingFolder(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    words = Files.newBufferedWriter(folder.resolve("words.ctm"));
    phones = Files.newBufferedWriter(folder.resolve("phones.ctm"));
  }

  /** Ids that would share a file get a number. */
  public void add(String id, Timing timing) {
    String stem = UNSAFE.matcher(id).replaceAll("_");
    int[] kept = stem.codePoints().limit(MAX_NAME_CHARACTERS).toArray();
    stem = new String(kept, 0, kept.length);
    String name = stem;
    for (int number = 2; !names.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = stem + "-" + number;
    }
    try {
      words.write(Timing.ctm(id, timing.words()));
      phones.write(Timing.ctm(id, timing.phones()));
      Files.writeString(folder.resolve(name + ".TextGrid"), timing.textGrid());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(words, phones);
  }
}
