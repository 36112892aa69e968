package org.dikte.server.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.neural.InstalledModels;
import org.dikte.neural.Installer;
import org.dikte.neural.hub.Hub;
import org.dikte.neural.onnx.Precision;
import org.dikte.recognizer.SpeechNetwork;

/** The English model that {@code DIKTE_TEST_NETWORK} names: "owner/name" or a folder. */
final class RealNetwork {
  private RealNetwork() {}

  static SpeechNetwork install(Path folder) throws IOException {
    String name = System.getenv("DIKTE_TEST_NETWORK");
    Installer installer =
        new Installer(
            new InstalledModels(folder.resolve("home")),
            LanguagePack.load("en"),
            Precision.INT8,
            Optional.empty());
    return (Files.isDirectory(Path.of(name))
            ? installer.install(Path.of(name))
            : installer.install(name, Hub.standard(), (file, bytes, total) -> {}))
        .open(1);
  }
}
