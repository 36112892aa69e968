package org.dikte.learning.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dikte.acoustic.scoring.SenoneMixture;
import org.dikte.acoustic.training.Draft;
import org.dikte.acoustic.training.EvenAlignment;
import org.dikte.acoustic.training.ForwardBackward;
import org.dikte.acoustic.training.Misfit;
import org.dikte.acoustic.training.Occupancy;
import org.dikte.acoustic.training.SenoneFrames;
import org.dikte.acoustic.training.Speech;
import org.dikte.acoustic.training.Statistics;
import org.dikte.acoustic.training.TriphoneStatistics;
import org.dikte.learning.training.Plan.Kind;
import org.dikte.recognizer.Workers;

/**
 * One pass over the speech, on all workers. The work is cut by the data alone and its results are
 * added in order, so the number of threads changes no bit of the model.
 */
final class Sweep {
  /** The alignments of this many frames are held at once. */
  private static final int BATCH_FRAMES = 500_000;

  private static final int JOB_FRAMES = 4000;
  private static final int JOB_SENONES = 64;

  /** A misfit is this many nats a frame worse than the median, and this many of its deviations. */
  private static final double MISFIT_NATS = 4;

  private static final double MISFIT_DEVIATIONS = 6;

  private final Draft model;
  private final List<Take> takes;
  private final Workers workers;
  private final List<String> misfits = new ArrayList<>();
  private int unalignedCount;
  private long frames;
  private double logLikelihood;

  Sweep(Draft model, List<Take> takes, Workers workers) {
    this.model = model;
    this.takes = takes;
    this.workers = workers;
  }

  /** One round of Baum-Welch. */
  Draft reestimate(Kind kind) {
    Statistics statistics = new Statistics(model);
    for (List<Take> batch : groups(takes, BATCH_FRAMES)) {
      List<Occupancy> aligned = List.copyOf(align(batch, () -> aligner(kind)).values());
      aligned.forEach(statistics::add);
      SenoneFrames sorted = new SenoneFrames(model, aligned);
      workers.inOrder(sorted.slices(), sorted::hear, (slice, heard) -> statistics.add(heard));
    }
    List<SenoneMixture> mixtures = new ArrayList<>();
    int count = model.senoneCount();
    workers.inOrder(
        IntStream.iterate(0, first -> first < count, first -> first + JOB_SENONES).boxed().toList(),
        first ->
            IntStream.range(first, Math.min(first + JOB_SENONES, count))
                .mapToObj(statistics::mixture)
                .toList(),
        (first, some) -> mixtures.addAll(some));
    return statistics.estimate(mixtures);
  }

  /** Aligns all the speech, notes the recordings that fit far worse than most, and ties. */
  Draft tie(int senones) {
    TriphoneStatistics statistics = new TriphoneStatistics(model);
    Misfit misfit = new Misfit(model);
    Map<String, Double> misfitById = new LinkedHashMap<>();
    for (List<Take> batch : groups(takes, BATCH_FRAMES)) {
      workers.inOrder(
          List.copyOf(align(batch, () -> aligner(Kind.TREES)).entrySet()),
          aligned -> misfit.of(aligned.getValue()),
          (aligned, nats) -> {
            misfitById.put(aligned.getKey(), nats);
            statistics.add(aligned.getValue());
          });
    }
    double[] all = misfitById.values().stream().mapToDouble(Double::doubleValue).toArray();
    double median = median(all);
    double deviation = median(Arrays.stream(all).map(nats -> Math.abs(nats - median)).toArray());
    double limit = median + Math.max(MISFIT_NATS, MISFIT_DEVIATIONS * deviation);
    for (Take take : takes) {
      String id = take.recording().id();
      if (misfitById.getOrDefault(id, Double.POSITIVE_INFINITY) > limit) {
        misfits.add(id);
      }
    }
    return statistics.tie(senones);
  }

  /** The ids of the recordings that {@link #tie} found not to fit their text. */
  List<String> misfits() {
    return misfits;
  }

  /** How well the speech fitted the model that this pass began with. */
  String outcome() {
    String fit = String.format(Locale.ROOT, "%.3f nats a frame", logLikelihood / frames);
    return fit + (unalignedCount == 0 ? "" : "; " + unalignedCount + " not aligned");
  }

  private Function<Speech, Optional<Occupancy>> aligner(Kind kind) {
    if (kind == Kind.FLAT_START) {
      return speech -> Optional.of(EvenAlignment.of(speech, model));
    }
    return new ForwardBackward(model, kind == Kind.TREES)::align;
  }

  /** The alignments that were found, by id and in order. */
  private Map<String, Occupancy> align(
      List<Take> batch, Supplier<Function<Speech, Optional<Occupancy>>> aligners) {
    Map<String, Occupancy> aligned = new LinkedHashMap<>();
    workers.inOrder(
        groups(batch, JOB_FRAMES),
        job -> job.stream().map(Take::speech).map(aligners.get()).toList(),
        (job, found) -> {
          for (int i = 0; i < job.size(); i++) {
            String id = job.get(i).recording().id();
            found.get(i).ifPresent(occupancy -> aligned.put(id, occupancy));
          }
        });
    unalignedCount += batch.size() - aligned.size();
    for (Occupancy occupancy : aligned.values()) {
      frames += occupancy.speech().frameCount();
      logLikelihood += occupancy.logLikelihood();
    }
    return aligned;
  }

  /** Cuts the takes into runs that each just reach a number of frames. */
  private static List<List<Take>> groups(List<Take> takes, int frames) {
    List<List<Take>> groups = new ArrayList<>();
    int filled = frames;
    for (Take take : takes) {
      if (filled >= frames) {
        groups.add(new ArrayList<>());
        filled = 0;
      }
      groups.get(groups.size() - 1).add(take);
      filled += take.frameCount();
    }
    return groups;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().skip(values.length / 2).findFirst().orElse(0);
  }
}
