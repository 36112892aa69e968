package org.dikte.neural.hub;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_PARTIAL;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.dikte.corpora.io.InputException;

/**
 * A model hub. A download goes on from where an earlier one stopped, and becomes the file only once
 * it has the checksum that the hub gives for it.
 *
 * @param address such as "https://huggingface.co"
 */
public record Hub(String address) {
  private static final int TIMEOUT_MILLIS = 120_000;
  private static final int MAX_REDIRECTS = 5;

  /** A download is given up once it has broken off this often in a row without getting on. */
  private static final int MAX_FRUITLESS_TRIES = 3;

  private static final int BUFFER_BYTES = 1 << 16;

  /** Is told how far a download has come. */
  @FunctionalInterface
  public interface Progress {
    void at(String file, long bytes, long totalBytes);
  }

  private record Offer(URL url, Checksum checksum, long bytes) {}

  /** Hugging Face, or the mirror that {@code HF_ENDPOINT} names. */
  public static Hub standard() {
    return new Hub(
        Objects.requireNonNullElse(System.getenv("HF_ENDPOINT"), "https://huggingface.co"));
  }

  /** Whether this has the form "owner/name". */
  public static boolean isModelName(String name) {
    return name.matches("\\w[\\w.-]{0,95}/\\w[\\w.-]{0,95}");
  }

  /** Fetches a file of a model into a folder, and says whether the hub has it. */
  public boolean fetch(String model, String name, Path folder, Progress progress)
      throws IOException {
    String url = address.replaceAll("/+$", "") + "/" + model + "/resolve/main/" + name;
    Path file = folder.resolve(name);
    try {
      Optional<Offer> offer = ask(new URL(url));
      if (offer.isEmpty()) {
        Files.deleteIfExists(file);
      } else if (!Files.exists(file) || !offer.get().checksum().matches(file)) {
        download(offer.get(), file, progress);
      }
      return offer.isPresent();
    } catch (InputException e) {
      throw e;
    } catch (IOException e) {
      throw new InputException(
          url
              + ": the download failed ("
              + e
              + "). Run the command again to go on with it, or install from a folder");
    }
  }

  /** A large file's checksum comes with the redirection to its store, which has other tags. */
  private static Optional<Offer> ask(URL url) throws IOException {
    URL next = url;
    String tag = null;
    for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      HttpURLConnection head = connect(next);
      head.setRequestMethod("HEAD");
      head.setInstanceFollowRedirects(false);
      int status = head.getResponseCode();
      if (status == HTTP_NOT_FOUND) {
        return Optional.empty();
      }
      tag = tag != null ? tag : head.getHeaderField("X-Linked-Etag");
      if (status == HTTP_OK) {
        String hex =
            Objects.toString(tag != null ? tag : head.getHeaderField("ETag"), "")
                .replaceAll("^W/|\"", "");
        if (!Checksum.isOne(hex) || head.getContentLengthLong() < 0) {
          throw new InputException(
              url + ": the hub gives no checksum or size; install from a folder");
        }
        return Optional.of(new Offer(url, new Checksum(hex), head.getContentLengthLong()));
      }
      if (status >= HTTP_BAD_REQUEST || head.getHeaderField("Location") == null) {
        throw new InputException(
            url
                + ": the hub answers "
                + status
                + "; check the model's name, or download it yourself and install from the folder");
      }
      next = new URL(next, head.getHeaderField("Location"));
    }
    throw new IOException("too many redirections");
  }

  private static void download(Offer offer, Path file, Progress progress) throws IOException {
    Path part = file.resolveSibling(offer.checksum().hex() + ".part");
    try (FileChannel out = FileChannel.open(part, CREATE, WRITE)) {
      long furthest = out.size();
      for (int fruitless = 0; out.size() < offer.bytes(); ) {
        try {
          append(offer, out, file.getFileName().toString(), progress);
        } catch (IOException e) {
          fruitless = out.size() > furthest ? 0 : fruitless + 1;
          furthest = Math.max(furthest, out.size());
          if (fruitless == MAX_FRUITLESS_TRIES) {
            throw e;
          }
        }
      }
    }
    if (!offer.checksum().matches(part)) {
      Files.delete(part);
      throw new InputException(
          offer.url() + ": the download has the wrong checksum, and was deleted; try again");
    }
    Files.move(part, file, REPLACE_EXISTING);
  }

  /** A server that ignores the range sends the file from its start. */
  private static void append(Offer offer, FileChannel out, String name, Progress progress)
      throws IOException {
    HttpURLConnection get = connect(offer.url());
    get.setRequestProperty("Range", "bytes=" + out.size() + "-");
    try (InputStream in = get.getInputStream()) {
      out.truncate(get.getResponseCode() == HTTP_PARTIAL ? out.size() : 0);
      out.position(out.size());
      byte[] buffer = new byte[BUFFER_BYTES];
      while (out.position() < offer.bytes()) {
        int count = in.read(buffer);
        if (count < 0) {
          throw new IOException("the connection ended early");
        }
        out.write(ByteBuffer.wrap(buffer, 0, count));
        progress.at(name, out.position(), offer.bytes());
      }
    }
  }

  private static HttpURLConnection connect(URL url) throws IOException {
    if (!url.getProtocol().matches("https?")) {
      throw new InputException(url + ": a hub's address starts with https:// or http://");
    }
    HttpURLConnection connection = (HttpURLConnection) url.openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    connection.setRequestProperty("Accept-Encoding", "identity");
    return connection;
  }
}
