package org.dikte.benchmarks.live;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.dikte.server.DikteServer;
import org.dikte.server.ServerOptions;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.User;
import org.dikte.server.speakers.Profiles;

/** A user of a prepared data folder, with their token. */
public record Account(String name, String token) {
  /** Makes a data folder afresh, with a user for each entry, who has that profile if it is one. */
  public static List<Account> prepare(Path data, List<Optional<Path>> profiles) throws IOException {
    FileUtils.deleteDirectory(data.toFile());
    List<Account> accounts = new ArrayList<>();
    try (DikteServer server = DikteServer.start(ServerOptions.local(data, 0), line -> {})) {
      Workstation workstation = server.workstation();
      for (Optional<Path> profile : profiles) {
        String name = "reader" + accounts.size();
        User user = workstation.accounts().add(name, name);
        if (profile.isPresent()) {
          Profiles.Owner owner = new Profiles.Owner(user.id(), "en");
          FileUtils.copyDirectory(
              profile.get().toFile(), workstation.profiles().begin(owner).toFile());
          workstation.profiles().commit(owner, () -> {});
        }
        accounts.add(
            new Account(
                name, workstation.credentials().issue(user, Credentials.Kind.TOKEN, name).token()));
      }
    }
    return accounts;
  }
}
