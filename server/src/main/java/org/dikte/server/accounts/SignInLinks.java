package org.dikte.server.accounts;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.PrivateFiles;

/**
 * Links that sign a user in. The token stands after {@code #}, which a browser does not send, so no
 * proxy logs it.
 */
public record SignInLinks(DataFolder data, Credentials credentials) {
  public URI make(User user, URI page) {
    return URI.create(
        page + "/#token=" + credentials.issue(user, Credentials.Kind.LINK, "").token());
  }

  /** Notes where the server is, for the links that commands make. */
  public void rememberAddress(URI page) throws IOException {
    PrivateFiles.createFile(file());
    Files.writeString(file(), page + "\n");
  }

  /** Where the server was last started. */
  public Optional<URI> lastAddress() throws IOException {
    return Files.exists(file())
        ? Optional.of(URI.create(Files.readString(file()).strip()))
        : Optional.empty();
  }

  private Path file() {
    return data.root().resolve("address.txt");
  }
}
