package org.dikte.server.learning;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Predicate;
import org.dikte.learning.profile.KeptAudio;
import org.dikte.server.Workstation;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.StoredReport;
import org.dikte.server.speakers.Profiles;

/**
 * Deletes audio when its time is up or its user asks, and the copies that profiles keep with it.
 */
final class Retention implements AutoCloseable {
  private final Workstation workstation;
  private final Background thread = new Background();

  Retention(Workstation workstation) {
    this.workstation = workstation;
  }

  /** Sweeps now, and then every hour. */
  void start() {
    thread.repeat(Duration.ZERO, Duration.ofHours(1), this::sweep);
  }

  void delete(User user, StoredReport report) throws IOException {
    workstation.takes().deleteAudio(report);
    trim(new Profiles.Owner(user.id(), report.language()));
    workstation.audit().record(user, "audio-deleted", report.id(), "");
  }

  void deleteAll(User user) throws IOException {
    workstation.takes().deleteAudio(user);
    for (Profiles.Owner owner : workstation.profiles().owners()) {
      if (owner.userId() == user.id()) {
        retain(owner, id -> false);
      }
    }
    workstation.audit().record(user, "audio-deleted", "", "all");
  }

  /** Deletes a profile's copy of each recording whose original is gone, or would be. */
  void trim(Profiles.Owner owner) throws IOException {
    Instant oldest = oldestKept();
    retain(
        owner,
        id ->
            Material.enrolledAt(id)
                .map(oldest::isBefore)
                .orElseGet(() -> workstation.takes().hasAllAudio(id)));
  }

  private void sweep() {
    try {
      workstation.credentials().deleteExpired();
      workstation.takes().deleteAudioBefore(oldestKept());
    } catch (IOException | RuntimeException e) {
      report(e);
    }
    for (Profiles.Owner owner : workstation.profiles().owners()) {
      try {
        trim(owner);
      } catch (IOException | RuntimeException e) {
        report(e);
      }
    }
  }

  private void report(Exception failure) {
    if (!thread.isClosed()) {
      workstation.log().failure("deleting old audio", failure);
    }
  }

  private void retain(Profiles.Owner owner, Predicate<String> keep) throws IOException {
    for (Path profile : workstation.profiles().kept(owner)) {
      KeptAudio.retain(profile, keep);
    }
  }

  private Instant oldestKept() {
    return workstation.clock().instant().minus(workstation.options().limits().audioKept());
  }

  @Override
  public void close() {
    thread.close();
  }
}
