package org.dikte.server.hl7;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.micrometer.core.instrument.Gauge;
import java.io.IOException;
import java.net.ServerSocket;
import java.util.List;
import java.util.Optional;
import org.dikte.reports.export.ExportFormat;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Status;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.hl7.Outbox.State;
import org.dikte.server.http.Feature;
import org.dikte.server.http.Refusal;
import org.dikte.server.http.Routes;
import org.dikte.server.http.Uploads;

/** Orders by HTTP and by MLLP, and each signed report out by MLLP. */
public final class Hl7Exchange implements Feature {
  private final Workstation workstation;
  private final Reception reception;
  private final Outbox outbox;
  private final Optional<MllpListener> listener;
  private final Optional<Courier> courier;

  record Deliveries(boolean enabled, List<Outbox.Entry> deliveries) {}

  public Hl7Exchange(Workstation workstation) throws IOException {
    Hl7Options options = workstation.options().hl7();
    this.workstation = workstation;
    this.reception = new Reception(workstation, options);
    this.outbox = new Outbox(workstation);
    this.listener =
        options.listen().isEmpty() ? Optional.empty() : Optional.of(listen(options.listen().get()));
    this.courier =
        options
            .send()
            .map(
                receiver -> new Courier(outbox, receiver, options.firstRetry(), workstation.log()));
    if (courier.isPresent()) {
      workstation.signing().onSigned(this::send);
    } else if (outbox.count(State.WAITING) > 0) {
      workstation.log().accept("HL7: reports are waiting to be sent, but --hl7-send is not given");
    }
    for (State state : State.values()) {
      Gauge.builder("dikte.hl7.results", () -> outbox.count(state))
          .tag("state", state.id)
          .register(workstation.metrics());
    }
  }

  @Override
  public void addTo(Routes routes) {
    routes.post("/api/orders/hl7", this::takeOrder);
    routes.get("/api/reports/{id}/deliveries", this::list);
    routes.post("/api/reports/{id}/deliveries", this::sendAgain);
  }

  @Override
  public void close() {
    listener.ifPresent(MllpListener::close);
    courier.ifPresent(Courier::close);
  }

  private MllpListener listen(MllpAddress address) throws IOException {
    ServerSocket socket = address.listen(workstation.options().address().tls());
    MllpAddress bound = new MllpAddress(address.tls(), address.host(), socket.getLocalPort());
    workstation.log().accept("HL7: taking orders at " + bound);
    return new MllpListener(socket, reception::receive, workstation.log());
  }

  private void takeOrder(Context context, User user) throws IOException {
    Reception.Receipt receipt = reception.receive(Uploads.bytes(context, Mllp.MAX_BYTES), user);
    context.status(receipt.accepted() ? 200 : 422).contentType(ExportFormat.HL7.mediaType());
    context.result(receipt.acknowledgement().getBytes(UTF_8));
  }

  private void list(Context context, User user) {
    StoredReport report = workstation.reports().get(user, context.pathParam("id"));
    context.json(new Deliveries(courier.isPresent(), outbox.of(report)));
  }

  /** A report that is still waiting is only hurried along. */
  private void sendAgain(Context context, User user) {
    workstation
        .database()
        .atomically(
            () -> {
              StoredReport report = workstation.reports().get(user, context.pathParam("id"));
              if (courier.isEmpty()) {
                throw Refusal.conflict(
                    "no-receiver", "This server was started without --hl7-send.");
              }
              if (outbox.of(report).stream().anyMatch(it -> it.state().equals(State.WAITING.id))) {
                courier.get().wake();
              } else if (report.status() == Status.DRAFT) {
                throw Refusal.conflict("not-signed", "Only a signed report can be sent.");
              } else {
                send(user, report);
              }
            });
    context.status(202);
    list(context, user);
  }

  private void send(User user, StoredReport report) {
    outbox.add(user, report);
    courier.ifPresent(Courier::wake);
  }
}
