package org.dikte.server.learning;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.StringUtils;
import org.dikte.learning.profile.WordTeacher;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.ModelFolder;
import org.dikte.server.Workstation;
import org.dikte.server.http.Refusal;
import org.dikte.server.speakers.Profiles;

/** What a user does to their own profile. Each edit but forgetting can be undone. */
record ProfileEdits(Workstation workstation, Backlog backlog, History history, Turns turns) {
  /** The files of a profile that a person may review: pronunciations, and a network's spellings. */
  private static final String REVIEWED = "{variants,spellings-*}.txt";

  /** These name temporary files and reports, and would tell a user nothing. */
  private static final Pattern RECORDING_IDS = Pattern.compile(" \\([^)]*\\)");

  /** One pronunciation in a profile, and why it is there. */
  record Entry(String word, String phones, String evidence) {
    /** Reads a line that {@link VariantFile#line} wrote, whatever model or network it was for. */
    static Entry of(String line) {
      String[] cells = line.split("\t(# )?", 4);
      String evidence = cells.length < 4 ? "" : RECORDING_IDS.matcher(cells[3]).replaceAll("");
      return new Entry(cells[0], cells[2], evidence);
    }
  }

  List<Entry> words(Profiles.Owner owner) throws IOException {
    Optional<Path> profile = workstation.profiles().current(owner);
    List<Entry> entries = new ArrayList<>();
    for (Path file : profile.isEmpty() ? List.<Path>of() : reviewed(profile.get())) {
      Files.readAllLines(file).stream()
          .map(ProfileEdits::shown)
          .filter(line -> !line.startsWith("#") && StringUtils.countMatches(line, '\t') >= 2)
          .forEach(line -> entries.add(Entry.of(line)));
    }
    return entries;
  }

  /** Adds a word from its spelling, and from any recordings of it. Returns what was new. */
  List<Entry> teach(Profiles.Owner owner, String word, List<Path> clips) throws IOException {
    ModelFolder model = workstation.languages().folder(owner.language());
    List<Entry> added = new ArrayList<>();
    edit(
        owner,
        copy -> {
          new WordTeacher(model, copy)
              .teach(word, List.of(), clips)
              .forEach(one -> added.add(Entry.of(VariantFile.line(one))));
          if (!added.isEmpty()) {
            commit(owner, "word-added", added.get(0).word());
          }
        });
    return added;
  }

  /** Takes out the lines of a word, which tells later runs to leave it alone. */
  void remove(Profiles.Owner owner, String spelled) throws IOException {
    String word = workstation.languages().pack(owner.language()).fold(spelled);
    if (words(owner).stream().noneMatch(entry -> entry.word().equals(word))) {
      throw Refusal.notFound();
    }
    edit(
        owner,
        copy -> {
          for (Path file : reviewed(copy)) {
            List<String> lines =
                Files.readAllLines(file).stream()
                    .filter(line -> !shown(line).startsWith(word + "\t"))
                    .toList();
            Files.write(file, lines, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
          }
          commit(owner, "word-removed", word);
        });
  }

  void undo(Profiles.Owner owner) throws IOException {
    turns.forUser(
        owner.userId(),
        () -> {
          workstation.profiles().undo(owner);
          history.addEdit(owner, "undone", List.of());
        });
  }

  void forget(Profiles.Owner owner) throws IOException {
    turns.forUser(
        owner.userId(),
        () -> {
          backlog.clear(owner);
          history.clear(owner);
          workstation.profiles().forget(owner);
        });
  }

  /** The line about all terms is listed, and removed, like that of a word. */
  private static String shown(String line) {
    return line.replace(VariantFile.ALL_TERMS + "\t", "all terms\t1\t");
  }

  private static List<Path> reviewed(Path profile) throws IOException {
    List<Path> files = new ArrayList<>();
    try (DirectoryStream<Path> found = Files.newDirectoryStream(profile, REVIEWED)) {
      found.forEach(files::add);
    }
    files.sort(Comparator.reverseOrder());
    return files;
  }

  private void edit(Profiles.Owner owner, IOConsumer<Path> change) throws IOException {
    turns.forUser(
        owner.userId(),
        () -> {
          try {
            change.accept(workstation.profiles().begin(owner));
          } finally {
            workstation.profiles().tidy(owner);
          }
        });
  }

  private void commit(Profiles.Owner owner, String outcome, String word) throws IOException {
    workstation.profiles().commit(owner, () -> history.addEdit(owner, outcome, List.of(word)));
  }
}
