package org.dikte.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.dikte.benchmarks.live.Account;
import org.dikte.benchmarks.live.Sample;
import org.dikte.benchmarks.live.ServerProcess;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.manifest.Manifest;
import org.dikte.corpora.manifest.Recording;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the benchmarks of a server share: dictations, a data folder, and the way to start it. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class Stage {
  @Option(
      names = "--manifest",
      required = true,
      paramLabel = "FILE",
      description = "Dictations with their text, five or more for each speaker.")
  private Path manifest;

  @Option(names = "--engine", paramLabel = "NAME", description = "As for \"dikte serve\".")
  private String engine = "hmm";

  @Mixin private final Workspace workspace = new Workspace();

  List<Recording> recordings() throws IOException {
    return Manifest.read(TextFile.of(manifest));
  }

  /** Each set of dictations has a folder of its own, in which its speakers are kept. */
  Cast cast() throws IOException {
    List<Recording> recordings = recordings();
    String name =
        DigestUtils.sha256Hex(
            recordings.stream()
                .map(one -> one.audio().toAbsolutePath() + one.text())
                .collect(Collectors.joining()));
    return new Cast(recordings, workspace.file("cast-" + name.substring(0, 12)));
  }

  /** Makes the data folder afresh, with a user for each entry. */
  List<Account> prepare(List<Optional<Path>> profiles) throws IOException, InterruptedException {
    workspace.warmLauncher();
    return Account.prepare(data(), profiles);
  }

  Path data() throws IOException {
    return workspace.file("live-data");
  }

  ServerProcess serve(Object... options) throws IOException {
    List<Object> command =
        Workspace.dikte("serve", "--data", data(), "--port", 0, "--engine", engine);
    command.addAll(List.of(options));
    return new ServerProcess(command, workspace.file("live.log"));
  }

  Sample sample(String text, byte[] speech) throws IOException {
    return new Sample(
        text, speech, Files.readAllBytes(Pcm.write(speech, workspace.file("sample.wav"))));
  }
}
