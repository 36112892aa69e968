package org.dikte.server.hl7;

import ca.uhn.hl7v2.ErrorCode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Exam;
import org.dikte.server.drafting.Orders;
import org.dikte.server.http.Refusal;
import org.jspecify.annotations.Nullable;

/** Takes order messages. All orders of one are on disk before it is acknowledged, or none is. */
record Reception(Workstation workstation, Hl7Options options) {
  /**
   * What became of a message.
   *
   * @param trusted whether the sender has shown a credential
   */
  record Receipt(String acknowledgement, boolean accepted, boolean trusted) {}

  /** From a sender who has already shown a credential. */
  Receipt receive(byte[] message, User sender) {
    return receive(message, header -> Optional.of(sender));
  }

  /** MLLP has no credentials, so the message must bring a token in MSH-8, its security field. */
  Receipt receive(byte[] message) {
    Set<Credentials.Kind> tokens = Set.of(Credentials.Kind.TOKEN);
    return receive(
        message,
        header -> workstation.credentials().authenticate(header.get("MSH", 8), tokens, true));
  }

  private Receipt receive(byte[] bytes, Function<Incoming, Optional<User>> senders) {
    Incoming header = Incoming.NOTHING;
    Optional<User> sender = Optional.empty();
    Nak nak = null;
    try {
      header = Incoming.header(bytes);
      sender = senders.apply(header);
      if (sender.isEmpty()) {
        throw Nak.rejection(
            ErrorCode.REQUIRED_FIELD_MISSING, "MSH-8 must hold a token from \"dikte user token\".");
      }
      store(
          Order.allOf(header.whole(bytes, options.encoding()), options.accession()), sender.get());
    } catch (Nak refused) {
      nak = refused;
    } catch (Refusal refusal) {
      boolean mismatch = refusal.code().equals("patient-mismatch");
      ErrorCode reason = mismatch ? ErrorCode.DUPLICATE_KEY_IDENTIFIER : ErrorCode.DATA_TYPE_ERROR;
      nak = Nak.error(reason, refusal.getMessage());
    } catch (RuntimeException e) {
      workstation.log().failure("taking an HL7 order", e);
      nak =
          Nak.rejection(ErrorCode.APPLICATION_INTERNAL_ERROR, "It could not be stored. Try again.");
    }
    return receipt(header, nak, sender.isPresent());
  }

  private Receipt receipt(Incoming header, @Nullable Nak nak, boolean trusted) {
    String outcome = nak == null ? "accepted" : "refused";
    workstation.metrics().counter("dikte.hl7.orders", "outcome", outcome).increment();
    if (nak != null) {
      workstation.log().accept("HL7: refused an order: " + nak.getMessage());
    }
    return new Receipt(Acknowledgement.of(header, nak), nak == null, trusted);
  }

  private void store(List<Order> orders, User sender) {
    workstation.database().atomically(() -> orders.forEach(order -> store(order, sender)));
  }

  private void store(Order order, User sender) {
    Orders worklist = workstation.orders();
    Optional<Orders.Order> old = worklist.find(order.accession());
    boolean wasCancelled = old.filter(Orders.Order::cancelled).isPresent();
    // A cancellation is stored too: so its patient is checked, and a late status cannot undo it.
    worklist.put(order.exam(old.map(Orders.Order::exam).orElse(Exam.UNKNOWN)));
    boolean cancelled =
        order.action() == Order.Action.CANCEL
            || (order.action() == Order.Action.NOTE && wasCancelled);
    if (cancelled) {
      worklist.cancel(order.accession());
    }
    workstation
        .database()
        .update(
            "INSERT OR REPLACE INTO hl7_orders VALUES (?, ?, ?, ?)",
            order.accession(),
            order.fields().get("MSH", 3),
            order.fields().get("MSH", 4),
            order.fields().get("PID", 3, 4));
    workstation.audit().record(sender, cancelled ? "cancel-order" : "order", "", order.accession());
  }
}
