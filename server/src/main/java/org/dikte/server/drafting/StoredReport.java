package org.dikte.server.drafting;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A report at one revision.
 *
 * @param addendumTo the id of the final report that this one adds to
 * @param addenda the ids of its own addenda, signed or not, oldest first
 * @param ordered whether the exam comes from an order
 * @param signedAt null for a draft, as is {@code signedBy}
 */
public record StoredReport(
    String id,
    int revision,
    Status status,
    String language,
    @Nullable String addendumTo,
    List<String> addenda,
    boolean ordered,
    Instant createdAt,
    Instant updatedAt,
    @Nullable Instant signedAt,
    @Nullable String signedBy,
    Exam exam,
    Document document) {}
