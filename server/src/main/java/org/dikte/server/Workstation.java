package org.dikte.server;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.time.Clock;
import org.dikte.server.accounts.Accounts;
import org.dikte.server.accounts.Audit;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.audio.Activity;
import org.dikte.server.audio.Takes;
import org.dikte.server.audio.UploadedAudio;
import org.dikte.server.drafting.Exports;
import org.dikte.server.drafting.Orders;
import org.dikte.server.drafting.Reports;
import org.dikte.server.drafting.Signing;
import org.dikte.server.http.Log;
import org.dikte.server.http.Uploads;
import org.dikte.server.proofreading.Findings;
import org.dikte.server.proofreading.Proofreaders;
import org.dikte.server.speakers.Languages;
import org.dikte.server.speakers.Profiles;
import org.dikte.server.speakers.Speakers;
import org.dikte.server.speakers.Templates;
import org.dikte.server.store.DataFolder;
import org.dikte.server.store.Database;

/** The parts that a server's features share. Each is safe for any number of threads. */
public record Workstation(
    ServerOptions options,
    Clock clock,
    Log log,
    PrometheusMeterRegistry metrics,
    Database database,
    Uploads uploads,
    Accounts accounts,
    Credentials credentials,
    Audit audit,
    Reports reports,
    Orders orders,
    Findings findings,
    Proofreaders proofreaders,
    Signing signing,
    Exports exports,
    Takes takes,
    UploadedAudio uploadedAudio,
    Activity activity,
    Languages languages,
    Profiles profiles,
    Templates templates,
    Speakers speakers) {

  static Workstation assemble(
      ServerOptions options, DataFolder data, Database database, Clock clock, Log log)
      throws IOException {
    Uploads uploads = new Uploads(data.temporary(), options.limits().uploadBytes());
    Languages languages = new Languages(options.model(), options.networks());
    Profiles profiles = new Profiles(database, data);
    Audit audit = new Audit(database, clock);
    Reports reports = new Reports(database, clock);
    Orders orders = new Orders(database, reports, clock);
    Findings findings = new Findings(orders, languages);
    return new Workstation(
        options,
        clock,
        log,
        new PrometheusMeterRegistry(PrometheusConfig.DEFAULT),
        database,
        uploads,
        new Accounts(database, clock),
        new Credentials(database, clock, options.limits().idleTime()),
        audit,
        reports,
        orders,
        findings,
        new Proofreaders(languages, log),
        new Signing(database, reports, orders, audit, findings),
        new Exports(reports, clock.getZone()),
        new Takes(database, reports, data.audio(), clock),
        new UploadedAudio(),
        new Activity(),
        languages,
        profiles,
        new Templates(database, languages),
        new Speakers(database, languages, profiles, uploads, log));
  }
}
