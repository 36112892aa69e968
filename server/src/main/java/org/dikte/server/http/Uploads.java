package org.dikte.server.http;

import io.javalin.http.Context;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Holds what users send as private temporary files, up to a size. */
public record Uploads(Path folder, long maxBytes) {
  static final String SAVED_BODY = Upload.class.getName();

  /** A temporary file, which closing deletes. */
  public record Upload(Path path) implements Closeable {
    @Override
    public void close() throws IOException {
      Files.deleteIfExists(path);
    }
  }

  /** A request's body, which may have been saved to wait for its turn. */
  public static InputStream body(Context context) throws IOException {
    Upload saved = context.attribute(SAVED_BODY);
    return saved == null
        ? CloseShieldInputStream.wrap(context.bodyInputStream())
        : Files.newInputStream(saved.path());
  }

  /** All of a body that is to be parsed. */
  public static byte[] bytes(Context context, int limit) throws IOException {
    try (InputStream body = body(context)) {
      byte[] bytes = body.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw tooLarge(limit);
      }
      return bytes;
    }
  }

  public Upload empty() throws IOException {
    return new Upload(Files.createTempFile(folder, "upload", ""));
  }

  public Upload save(InputStream content) throws IOException {
    return save(content, maxBytes);
  }

  /** Saves a request's body. One that declares too great a length is refused unread. */
  public Upload saveBody(Context context, long limit) throws IOException {
    if (context.req().getContentLengthLong() > limit) {
      throw tooLarge(limit);
    }
    if (context.isMultipart()) {
      throw Refusal.invalid("Send the file itself as the body, as curl --data-binary @FILE does.");
    }
    try (InputStream body = body(context)) {
      return save(body, limit);
    }
  }

  /** Reads a request's form with its files, if it has one, so that a route meets no fault of it. */
  void receiveForm(Context context) {
    if (!context.isMultipartFormData()) {
      return;
    }
    if (context.req().getContentLengthLong() > maxBytes) {
      throw tooLarge(maxBytes);
    }

    try {
      context.uploadedFiles();

    } catch (Exception e) { // Kotlin does not declare the servlet's checked exceptions.
      throw FullDisk.refusal(e)
          .orElse(
              Refusal.invalid(
                  "The form is malformed, or has more than "
                      + (maxBytes >> 20)
                      + " MB, 1,000 parts, or 200 kB outside its files. A file needs a file name."));
    }
  }

  private Upload save(InputStream content, long limit) throws IOException {
    Upload upload = empty();
    try (OutputStream out = Files.newOutputStream(upload.path())) {
      if (IOUtils.copyLarge(content, out, 0, limit + 1) > limit) {
        throw tooLarge(limit);
      }
      return upload;
    } catch (IOException | RuntimeException e) {
      upload.close();
      throw e;
    }
  }

  static Refusal tooLarge(long limit) {
    return Refusal.tooLarge(
        "A body may have up to " + FileUtils.byteCountToDisplaySize(limit) + " here.");
  }
}
