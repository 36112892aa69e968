package org.dikte.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.dikte.server.accounts.Credentials;
import org.dikte.server.audio.Take;
import org.dikte.server.audio.Takes;
import org.dikte.server.store.PrivateFiles;

/** Inputs that several tests use. The dictation is synthetic. */
final class Samples {
  static final String CHEST_TEXT =
      "FINDINGS: There is a 6 mm nodule in the right upper lobe. No pleural effusion or pneumothorax."
          + "\n\nIMPRESSION: Follow up in 12 months.";

  private Samples() {}

  static byte[] chest() throws IOException {
    return Files.readAllBytes(Path.of(System.getProperty("dikte.root"), "samples", "chest.wav"));
  }

  /** A browser that has signed in with a link, and sends what the server's own page would. */
  static TestClient browser(TestServer server, String name) throws IOException {
    String token =
        server
            .workstation()
            .credentials()
            .issue(server.user(name), Credentials.Kind.LINK, "")
            .token();
    return browser(server, server.stranger().post("/api/session", Map.of("token", token)));
  }

  static TestClient browser(TestServer server, TestClient.Answer signIn) {
    signIn.ok();
    return server
        .stranger()
        .with("Cookie", signIn.header("Set-Cookie").replaceFirst(";.*", ""))
        .with("Origin", server.address().toString());
  }

  /** Posts a form of names and values, in which bytes are files. */
  static TestClient.Answer postForm(TestClient client, String path, Object... namesAndValues) {
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      String file = value instanceof byte[] ? "; filename=\"../clip.wav\"" : "";
      String head =
          "--edge\r\nContent-Disposition: form-data; name=\"" + namesAndValues[i] + "\"" + file;
      body.writeBytes((head + "\r\n\r\n").getBytes(UTF_8));
      body.writeBytes(value instanceof byte[] bytes ? bytes : value.toString().getBytes(UTF_8));
      body.writeBytes("\r\n".getBytes(UTF_8));
    }
    body.writeBytes("--edge--\r\n".getBytes(UTF_8));
    return client
        .with("Content-Type", "multipart/form-data; boundary=edge")
        .post(path, body.toByteArray());
  }

  /** Gives a report a take of one second, whose samples count up. */
  static Take addTake(TestServer server, String name, String report) throws IOException {
    Takes takes = server.workstation().takes();
    Take take = takes.open(server.user(name), id(report), "take-0001", 8000);
    ByteBuffer samples = ByteBuffer.allocate(16_000).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, 8000).forEach(i -> samples.putShort((short) i));
    takes.append(take, 0, samples.array());
    return take;
  }

  static String id(String reportPath) {
    return reportPath.substring(reportPath.lastIndexOf('/') + 1);
  }

  static List<Path> files(Path folder, String ending) throws IOException {
    return PrivateFiles.below(folder).stream()
        .filter(file -> file.toString().endsWith(ending))
        .toList();
  }

  /** Waits for work in the background, however slow the machine is. */
  static void await(Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5);
    while (!condition.call()) {
      assertThat(System.nanoTime() - deadline).as("the condition came true in time").isNegative();
      Thread.sleep(50);
    }
  }
}
