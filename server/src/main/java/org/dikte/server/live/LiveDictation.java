package org.dikte.server.live;

import io.javalin.websocket.WsConnectContext;
import io.javalin.websocket.WsContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apache.commons.lang3.function.FailableFunction;
import org.dikte.corpora.text.Verbalizer;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.Options;
import org.dikte.recognizer.Session;
import org.dikte.reports.commands.CommandListener;
import org.dikte.reports.commands.Commands;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.audio.Take;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Routes;
import org.dikte.server.speakers.InUse;
import org.dikte.server.speakers.PerLanguage;
import org.dikte.server.speakers.Speaker;

/** The page's dictation socket. */
public final class LiveDictation implements Feature {
  private static final String SOCKET = LiveSocket.class.getName();

  private final Workstation workstation;
  private final Streams streams;

  private final PerLanguage<Verbalizer> verbalizers;
  private final Map<Long, Habit> habitsByUser = new ConcurrentHashMap<>();
  private final Map<Repertoire, OwnCommands> commands = InUse.map();
  private final Map<Long, Conversation> byTake = new ConcurrentHashMap<>();

  /** What commands are made of. Users without a profile or templates of their own share one. */
  private record Repertoire(Model model, List<String> templates) {}

  /** Their search trees are worth keeping. */
  private record OwnCommands(Commands commands, CommandListener listener) {}

  /** Takes the streams over, and closes them with itself. */
  public LiveDictation(Workstation workstation, Streams streams) {
    this.workstation = workstation;
    this.streams = streams;

    this.verbalizers =
        new PerLanguage<>(code -> new Verbalizer(workstation.languages().pack(code)));
    workstation.metrics().gauge("dikte.streams", streams, Streams::openCount);
  }

  @Override
  public void addTo(Routes routes) {
    routes.socket(
        "/api/reports/{id}/live",
        handlers -> {
          handlers.onConnect(this::connect);
          handlers.onMessage(
              context -> socket(context).ifPresent(it -> it.onText(context.message())));
          handlers.onBinaryMessage(
              context -> socket(context).ifPresent(it -> it.onAudio(context.data())));
          handlers.onClose(this::disconnect);
          handlers.onError(this::disconnect);
        });
  }

  @Override
  public void close() {
    byTake.values().forEach(Conversation::close);
    streams.close();
  }

  private void connect(WsConnectContext context) {
    User user = Routes.user(context);
    String reportId = context.pathParam("id");
    Page page = new Page(context.session, streams.limits().idle().plusMinutes(1));
    context.attribute(
        SOCKET,
        new LiveSocket(
            page, workstation.log(), (name, rate) -> start(user, reportId, name, rate, page)));
  }

  private void disconnect(WsContext context) {
    socket(context).ifPresent(LiveSocket::onClose);
    byTake.values().removeIf(Conversation::isClosed);
  }

  private static Optional<LiveSocket> socket(WsContext context) {
    return Optional.ofNullable(context.attribute(SOCKET));
  }

  private Conversation start(User user, String reportId, String name, int sampleRate, Page page)
      throws IOException {
    StoredReport report = workstation.reports().editable(user, reportId);
    Take take = workstation.takes().open(user, reportId, name, sampleRate);
    Speaker speaker = workstation.speakers().of(user, report.language());
    Options options = new Options(report.exam().context(), Commands.N_BEST);
    Session session = speaker.model().newSession(sampleRate, options);
    OwnCommands own = commands(user, report.language(), speaker.model());
    Scribe scribe = new Scribe(speaker.formatter(), verbalizers.of(report.language()));
    Delivery delivery = new Delivery(scribe, own.commands(), needsMarks(user, speaker), page::send);
    Conversation.Setting setting =
        new Conversation.Setting(
            workstation,
            streams,
            user,
            take,
            workstation.proofreaders().judge(report.language()),
            page);
    return takeOver(
        take, seat -> new Conversation(setting, seat, session, own.listener(), delivery));
  }

  /** A broken connection may go unnoticed for long, so it gives up its take and its seat now. */
  private synchronized Conversation takeOver(
      Take take, FailableFunction<Streams.Seat, Conversation, IOException> opening)
      throws IOException {
    Conversation earlier = byTake.remove(take.id());
    if (earlier != null) {
      earlier.fail(Fault.lasting("replaced", "This take goes on in another connection."));
    }
    Streams.Seat seat = streams.admit().orElseThrow(() -> Fault.passing("busy", streams.whyFull()));
    try {
      Conversation conversation = opening.apply(seat);
      byTake.put(take.id(), conversation);
      return conversation;
    } catch (IOException | RuntimeException e) {
      seat.close();
      throw e;
    }
  }

  private OwnCommands commands(User user, String language, Model model) {
    List<String> templates =
        workstation.templates().of(user, language).stream()
            .map(stored -> stored.template().name())
            .toList();
    return commands.computeIfAbsent(
        new Repertoire(model, templates),
        repertoire -> {
          Commands named = workstation.languages().commands(language).withTemplates(templates);
          return new OwnCommands(named, named.listener(model));
        });
  }

  private Predicate<List<String>> needsMarks(User user, Speaker speaker) {
    Habit habit = habitsByUser.computeIfAbsent(user.id(), id -> new Habit());
    return switch (speaker.settings().punctuation()) {
      case SPOKEN -> words -> false;
      case AUTOMATIC -> words -> true;
      case DETECT -> words -> !habit.speaksPunctuation(words, speaker.formatter());
    };
  }
}
