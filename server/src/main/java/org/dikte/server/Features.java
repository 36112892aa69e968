package org.dikte.server;

import java.io.IOException;
import java.util.function.Consumer;
import org.dikte.server.compat.Transcriptions;
import org.dikte.server.compat.Vosk;
import org.dikte.server.hl7.Hl7Exchange;
import org.dikte.server.http.Feature;
import org.dikte.server.learning.Learning;
import org.dikte.server.live.LiveDictation;
import org.dikte.server.live.Streams;
import org.dikte.server.proofreading.Proofreading;
import org.dikte.server.routes.ExportRoutes;
import org.dikte.server.routes.HealthRoutes;
import org.dikte.server.routes.OrderRoutes;
import org.dikte.server.routes.ReportRoutes;
import org.dikte.server.routes.SessionRoutes;
import org.dikte.server.routes.SettingsRoutes;
import org.dikte.server.routes.TakeRoutes;
import org.dikte.server.routes.TemplateRoutes;

/** The list of all that the server does. */
final class Features {
  private Features() {}

  /** Gives each feature away as soon as it is made, so that it is closed if a later one fails. */
  static void make(Workstation workstation, Consumer<Feature> features) throws IOException {
    // One feature a line.
    features.accept(new SessionRoutes(workstation));
    features.accept(new ReportRoutes(workstation));
    features.accept(new OrderRoutes(workstation));
    features.accept(new TakeRoutes(workstation));
    features.accept(new ExportRoutes(workstation));
    features.accept(new SettingsRoutes(workstation));
    features.accept(new TemplateRoutes(workstation));
    Streams streams = new Streams(workstation.options().streams());
    features.accept(new LiveDictation(workstation, streams));
    features.accept(new Vosk(workstation, streams));
    features.accept(new Transcriptions(workstation));
    features.accept(new Hl7Exchange(workstation));
    features.accept(new Proofreading(workstation));
    features.accept(new Learning(workstation));
    features.accept(new HealthRoutes(workstation));
  }
}
