package org.dikte.app.server;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import org.dikte.app.Console;
import org.dikte.app.EngineChoice;
import org.dikte.app.ModelChoice;
import org.dikte.app.Subcommand;
import org.dikte.corpora.language.LanguagePack;
import org.dikte.recognizer.ModelFolder;
import org.dikte.recognizer.SpeechNetwork;
import org.dikte.server.DikteServer;
import org.dikte.server.ServerOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Runs the workstation until the process is told to stop. */
@Command(
    name = "serve",
    description = "Run the dictation workstation, and print the address of its page.")
public final class ServeCommand extends Subcommand {
  @Mixin private final DataChoice data = new DataChoice();
  @Mixin private final AddressChoice address = new AddressChoice();
  @Mixin private final ModelChoice model = new ModelChoice();
  @Mixin private final EngineChoice engine = new EngineChoice();
  @Mixin private final LimitsChoice limits = new LimitsChoice();
  @Mixin private final LinksChoice links = new LinksChoice();

  @Override
  protected int run(Console console) throws IOException {
    ModelFolder folder = model.open();
    LanguagePack first = folder.readLanguage();
    // A network gets one thread, which leaves the other cores to the live streams.
    Optional<SpeechNetwork> network = engine.open(first, 1);
    ServerOptions options =
        new ServerOptions(
            data.folder(),
            address.address(),
            folder,
            code -> code.equals(first.code()) ? network : engine.openIfInstalled(code, 1),
            limits.limits(),
            links.streams(),
            links.hl7());
    try (DikteServer server = DikteServer.start(options, console::tell)) {
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      console.tell("serving the data in " + data.folder() + "; stop with Ctrl-C");
      if (server.link().isPresent()) {
        console.tell(
            "this link signs you in as \""
                + DikteServer.FIRST_USER
                + "\" for a day, or until you set a password");
      }
      console.print(server.link().map(URI::toString).orElse(server.address() + "/"));
      console.out().flush();
      server.warmUp();
      Thread.currentThread().join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return DONE;
  }
}
