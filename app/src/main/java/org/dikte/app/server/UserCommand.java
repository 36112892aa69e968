package org.dikte.app.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.corpora.io.InputException;
import org.dikte.server.Administration;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.User;
import org.dikte.server.store.DataFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The group of commands about a server's accounts. */
@Command(
    name = "user",
    description = "Add, list and remove the workstation's accounts, and make links and tokens.",
    subcommands = {
      UserCommand.Add.class,
      UserCommand.ListAll.class,
      UserCommand.Link.class,
      UserCommand.Token.class,
      UserCommand.Reset.class,
      UserCommand.Remove.class
    })
public final class UserCommand {
  /** A command about one account. */
  abstract static class Named extends AdministrationCommand {
    @Parameters(paramLabel = "NAME", description = "The name that the user signs in with.")
    String name = "";

    User active(Administration server) throws InputException {
      Accounts.Account account = server.accounts().get(name);
      if (account.removed()) {
        throw new InputException(
            "\"" + name + "\" was removed; \"dikte user reset\" lets them in again");
      }
      return account.user();
    }
  }

  @Command(name = "add", description = "Make an account, and print a link that signs it in.")
  static final class Add extends Named {
    @Option(
        names = "--display-name",
        paramLabel = "TEXT",
        description = "The name under signed reports. Default: NAME.")
    private @Nullable String displayName;

    @Mixin private final PasswordChoice passwordChoice = new PasswordChoice();

    @Override
    DataFolder open(Path folder) throws IOException {
      return DataFolder.create(folder);
    }

    @Override
    void run(Administration server, Console console) throws IOException {
      Optional<String> password = passwordChoice.read(console);
      User user = server.accounts().add(name, Objects.requireNonNullElse(displayName, name));
      PasswordChoice.admit(user, password, server, console);
    }
  }

  @Command(name = "list", description = "Print each account's name, state and display name.")
  static final class ListAll extends AdministrationCommand {
    @Override
    void run(Administration server, Console console) {
      for (Accounts.Account account : server.accounts().list()) {
        String password = account.hasPassword() ? "password" : "no password";
        String state = account.removed() ? "removed" : password;
        console.print(
            String.join("\t", account.user().name(), state, account.user().displayName()));
      }
    }
  }

  @Command(name = "link", description = "Print a new link that signs a user in, for a day.")
  static final class Link extends Named {
    @Override
    void run(Administration server, Console console) throws IOException {
      console.print(server.link(active(server)).toString());
    }
  }

  @Command(name = "token", description = "Print a new token, with which a program acts as a user.")
  static final class Token extends Named {
    @Option(names = "--label", paramLabel = "TEXT", description = "What the token is for.")
    private String label = "command line";

    @Override
    void run(Administration server, Console console) throws IOException {
      console.print(server.token(active(server), label));
    }
  }

  @Command(
      name = "reset",
      description = "Revoke a user's password, sessions and tokens, and print a new link.")
  static final class Reset extends Named {
    @Mixin private final PasswordChoice passwordChoice = new PasswordChoice();

    @Override
    void run(Administration server, Console console) throws IOException {
      Optional<String> password = passwordChoice.read(console);
      User user = server.accounts().get(name).user();
      server.accounts().reset(user);
      PasswordChoice.admit(user, password, server, console);
    }
  }

  @Command(name = "remove", description = "Shut a user out at once. Their reports stay.")
  static final class Remove extends Named {
    @Override
    void run(Administration server, Console console) throws IOException {
      server.accounts().remove(server.accounts().get(name).user());
    }
  }
}
