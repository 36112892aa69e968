package org.dikte.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Objects;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.server.Administration;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.User;
import picocli.CommandLine.Option;

/** How a user gets in: with a password that is given now, or with a link to set their own. */
final class PasswordChoice {
  @Option(
      names = "--password-stdin",
      description = "Set the password from the first line of standard input, and print no link.")
  private boolean fromInput;

  /** Reads and checks the password before anything is changed. */
  Optional<String> read(Console console) throws IOException {
    if (!fromInput) {
      return Optional.empty();
    }
    String line = new BufferedReader(new InputStreamReader(console.in(), UTF_8)).readLine();
    String password = Objects.requireNonNullElse(line, "").replaceFirst("^\uFEFF", "");
    Accounts.requireUsable(password);
    return Optional.of(password);
  }

  static void admit(User user, Optional<String> password, Administration server, Console console)
      throws IOException {
    if (password.isPresent()) {
      server.accounts().setPassword(user, password.get());
    } else {
      console.tell(
          "this link signs in \"" + user.name() + "\" for a day, or until they set a password");
      console.print(server.link(user).toString());
    }
  }
}
