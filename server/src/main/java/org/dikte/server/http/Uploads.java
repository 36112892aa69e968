package org.dikte.server.http;

import io.javalin.http.Context;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Holds what users send as private temporary files, up to a size. */
public record Uploads(Path folder, long maxBytes) {
  /** A temporary file, which closing deletes. */
  public record Upload(Path path) implements Closeable {
    @Override
    public void close() throws IOException {
      Files.deleteIfExists(path);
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
    return save(context.bodyInputStream(), limit);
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
      throw Refusal.invalid("The form is malformed, or has more than " + (maxBytes >> 20) + " MB.");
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

  private static Refusal tooLarge(long limit) {
    return Refusal.tooLarge("An upload may have up to " + (limit >> 20) + " MB here.");
  }
}
