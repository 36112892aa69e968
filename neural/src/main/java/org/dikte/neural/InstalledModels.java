package org.dikte.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.VersionedFolder;
import org.dikte.corpora.io.WholeFile;

/**
 * The neural models in one home folder, and which is the default for each language.
 *
 * <pre>{@code
 * InstalledModel installed = InstalledModels.inHome().defaultFor("en").orElseThrow();
 * Model model = Model.bundled("en").withNetwork(installed.open(2));
 * }</pre>
 */
public final class InstalledModels {
  private static final int FORMAT = 1;

  private final Path home;

  public InstalledModels(Path home) {
    this.home = home;
  }

  /**
   * Those in the property {@code dikte.home}, or else in {@code DIKTE_HOME} or {@code ~/.dikte}.
   */
  public static InstalledModels inHome() {
    String home = System.getProperty("dikte.home", System.getenv("DIKTE_HOME"));
    return new InstalledModels(
        home == null || home.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".dikte")
            : Path.of(home));
  }

  /** The folder that holds them. */
  public Path root() {
    return home.resolve("models");
  }

  /** In the order of their names. */
  public List<InstalledModel> all() throws IOException {
    List<InstalledModel> models = new ArrayList<>();
    if (Files.isDirectory(root())) {
      try (Stream<Path> folders = Files.list(root())) {
        for (Path folder : folders.sorted().toList()) {
          if (versioned(folder).exists()) {
            models.add(InstalledModel.read(versioned(folder).current()));
          }
        }
      }
    }
    return models;
  }

  public InstalledModel named(String name) throws IOException {
    if (!folderOf(name).exists()) {
      throw notInstalled(name);
    }
    return InstalledModel.read(folderOf(name).current());
  }

  /** The one that was last installed or chosen for a language; if that is gone, any other. */
  public Optional<InstalledModel> defaultFor(String language) throws IOException {
    Path choice = choiceFor(language);
    String chosen = Files.exists(choice) ? Files.readString(choice).strip() : "";
    Optional<InstalledModel> found = Optional.empty();
    for (InstalledModel model : all()) {
      if (model.language().equals(language) && (found.isEmpty() || model.name().equals(chosen))) {
        found = Optional.of(model);
      }
    }
    return found;
  }

  /** Makes a model the default for its language. */
  public void choose(InstalledModel model) throws IOException {
    WholeFile.replace(
        choiceFor(model.language()), draft -> Files.writeString(draft, model.name() + "\n"));
  }

  /** Deletes a model, even a damaged one, and what an unfinished download of it left. */
  public void remove(String name) throws IOException {
    Path folder = folderOf(name).root();
    if (!Files.isDirectory(folder) && !Files.isDirectory(downloadsOf(name))) {
      throw notInstalled(name);
    }
    FileUtils.deleteDirectory(folder.toFile());
    FileUtils.deleteDirectory(downloadsOf(name).toFile());
  }

  VersionedFolder folderOf(String name) {
    return versioned(root().resolve(fileName(name)));
  }

  Path downloadsOf(String name) {
    return home.resolve("downloads").resolve(fileName(name));
  }

  private Path choiceFor(String language) {
    return root().resolve("default-" + URLEncoder.encode(language, UTF_8) + ".txt");
  }

  private static InputException notInstalled(String name) {
    return new InputException(
        "no model named \"" + name + "\" is installed; \"dikte models list\" shows those that are");
  }

  /** The ending keeps a name such as ".." from meaning another folder. */
  private static String fileName(String name) {
    return URLEncoder.encode(name, UTF_8).replace("%2F", "--") + ".model";
  }

  private static VersionedFolder versioned(Path folder) {
    return new VersionedFolder(folder, "network", FORMAT);
  }
}
