package org.dikte.corpora.archive;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.jspecify.annotations.Nullable;

/** Streams the reports in files and folders of text, Word, CSV, JSON Lines and HL7 files. */
public final class ReportArchive {
  /** What operating systems and Word leave in a folder. */
  private static final Pattern LITTER =
      Pattern.compile("(?is)\\..*|~\\$.*|thumbs\\.db|desktop\\.ini|__MACOSX/?");

  /**
   * What was read.
   *
   * @param problems a message for each file or line that could not be read, naming it
   */
  public record Summary(int files, long reports, List<String> problems) {}

  private final @Nullable Charset encoding;
  private final Consumer<Report> consumer;
  private final Set<Path> visited = new HashSet<>();
  private final List<String> problems = new ArrayList<>();
  private int files;
  private long reports;

  private ReportArchive(@Nullable Charset encoding, Consumer<Report> consumer) {
    this.encoding = encoding;
    this.consumer = consumer;
  }

  /**
   * Gives each report to the consumer, going through folders in the order of their names. A bad
   * file does not stop the others, and a file that is reached twice is read once.
   *
   * @param encoding the encoding that the user declared, or null to detect it
   */
  public static Summary read(
      List<Path> paths, @Nullable Charset encoding, Consumer<Report> consumer) {
    ReportArchive archive = new ReportArchive(encoding, consumer);
    paths.forEach(archive::visit);
    return new Summary(archive.files, archive.reports, List.copyOf(archive.problems));
  }

  private void visit(Path path) {
    long reportsBefore = reports;
    try {
      if (!visited.add(path.toRealPath())) {
        return;
      }
      if (Files.isDirectory(path)) {
        children(path).forEach(this::visit);
      } else if (Files.isRegularFile(path)) {
        read(new TextFile(path, encoding));
        files++;
      } else {
        problems.add(path + ": this is a pipe or a device; save the reports to a file");
      }
    } catch (IOException e) {
      long read = reports - reportsBefore;
      String message = InputException.describe(e);
      problems.add(
          (message.contains(path.toString()) ? message : path + ": " + message)
              + (read == 0 ? "" : " (stopped after " + read + " of this file's reports)"));
    }
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> !LITTER.matcher(String.valueOf(child.getFileName())).matches())
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    }
  }

  private void read(TextFile file) throws IOException {
    ArchiveFormat format = ArchiveFormat.of(file);
    switch (format) {
      case TEXT -> TextReports.read(file, this::accept);
      case TABLE -> FieldReports.readTable(file, this::accept);
      case JSON_LINES -> JsonReports.readLines(file, this::accept, problems::add);
      case JSON -> JsonReports.readDocument(file, this::accept);
      case HL7 -> Hl7Reports.read(file, this::accept, problems::add);
      case DOCX, DOC, RTF ->
          TextReports.read(file.path(), WordText.read(file.path(), format), this::accept);
    }
  }

  private void accept(Report report) {
    if (!report.text().isEmpty()) {
      reports++;
      consumer.accept(report);
    }
  }
}
