package org.dikte.server.learning;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import org.dikte.corpora.io.TextFile;
import org.dikte.learning.profile.WordTeacher;
import org.dikte.lexicon.variants.Variant;
import org.dikte.lexicon.variants.VariantFile;
import org.dikte.recognizer.Model;
import org.dikte.recognizer.ModelFolder;
import org.dikte.server.Workstation;
import org.dikte.server.http.Refusal;
import org.dikte.server.speakers.Profiles;

/** What a user does to their own profile. Each edit but forgetting can be undone. */
record ProfileEdits(Workstation workstation, Backlog backlog, History history, Turns turns) {
  private static final String VARIANTS = "variants.txt";

  /** These name temporary files and reports, and would tell a user nothing. */
  private static final Pattern RECORDING_IDS = Pattern.compile(" \\([^)]*\\)");

  /** One pronunciation in a profile, and why it is there. */
  record Entry(String word, String phones, String evidence) {
    static Entry of(Variant variant) {
      String evidence = RECORDING_IDS.matcher(variant.evidence()).replaceAll("");
      return new Entry(variant.word(), variant.pronunciation().text(), evidence);
    }
  }

  List<Entry> words(Profiles.Owner owner) throws IOException {
    Optional<Path> file =
        workstation.profiles().current(owner).map(folder -> folder.resolve(VARIANTS));
    if (file.isEmpty()) {
      return List.of();
    }
    Model model = workstation.languages().model(owner.language());
    Set<String> phones = Set.copyOf(model.acoustic().hmms().phones());
    return VariantFile.read(new TextFile(file.get(), UTF_8), phones, model.language()::fold)
        .stream()
        .map(Entry::of)
        .toList();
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
              .forEach(one -> added.add(Entry.of(one)));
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
          Path file = copy.resolve(VARIANTS);
          List<String> lines =
              Files.readAllLines(file).stream()
                  .filter(line -> !line.startsWith(word + "\t"))
                  .toList();
          Files.write(file, lines, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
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
