package org.dikte.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.FileUtils;
import org.dikte.app.ModelSetup;
import org.dikte.app.Transcription;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.language.LanguagePack;

/** Digests of all that a transcript depends on. They hold for copies, wherever those lie. */
final class Fingerprint {
  /** A profile's folder of lessons, which recognition does not read. */
  private static final String LESSONS = "recordings";

  private final MessageDigest digest = DigestUtils.getSha256Digest();

  private Fingerprint() {}

  /** Of the files of a model, a profile and a network, but not of those in the jar. */
  static String ofFiles(ModelSetup model) throws IOException {
    Fingerprint all = new Fingerprint();
    String language = Objects.requireNonNullElse(model.source().language(), "en");
    if (model.source().folder() != null) {
      all.addFolder(model.source().folder());
    } else if (LanguagePack.isBundled(language)) {
      all.add(language);
    } else {
      all.addFolder(Path.of(language));
    }
    if (model.profile() != null) {
      all.add("profile").addFolder(model.profile());
    }
    if (model.network() != null) {
      all.add(model.network().sha256()).add(model.network().precision());
    }
    return all.hex();
  }

  /** Fails if the files are not those that the driver saw when the job began. */
  static void checkFiles(ModelSetup model, String expected) throws IOException {
    if (!ofFiles(model).equals(expected)) {
      throw new InputException(
          "an executor sees another model or profile than the driver did;"
              + " keep them on the shared disk, and unchanged while the job runs");
    }
  }

  /** Of the program and its bundled models. Building the same jar again does not change it. */
  static String ofJar() throws IOException {
    URL location = Fingerprint.class.getProtectionDomain().getCodeSource().getLocation();
    Fingerprint all = new Fingerprint();
    try (ZipFile jar = new ZipFile(FileUtils.toFile(location))) {
      jar.stream()
          .filter(entry -> !entry.getName().startsWith("META-INF/"))
          .map(entry -> entry.getName() + " " + entry.getCrc())
          .sorted()
          .forEach(all::add);
    }
    return all.hex();
  }

  /** Of one recording's audio and options, given that of the rest. */
  static String of(Transcription work, String rest) throws IOException {
    Fingerprint all =
        new Fingerprint().add(rest).add(new String(Json.write(work.options()), UTF_8));
    all.addFile(work.audio());
    return all.hex();
  }

  private Fingerprint add(String text) {
    digest.update((text + "\0").getBytes(UTF_8));
    return this;
  }

  private void addFile(Path file) throws IOException {
    add(Long.toString(Files.size(file)));
    DigestUtils.updateDigest(digest, file);
  }

  private void addFolder(Path folder) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      files = all.filter(Files::isRegularFile).map(folder::relativize).sorted().toList();
    }
    for (Path file : files) {
      if (!file.startsWith(LESSONS) && !file.getFileName().toString().startsWith(".")) {
        add(file.toString()).addFile(folder.resolve(file));
      }
    }
  }

  private String hex() {
    return HexFormat.of().formatHex(digest.digest());
  }
}
