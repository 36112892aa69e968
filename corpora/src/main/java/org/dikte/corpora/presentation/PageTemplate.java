package org.dikte.corpora.presentation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jsoup.Jsoup;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;

/** Starts web pages that stand alone and look alike. */
public final class PageTemplate {
  private PageTemplate() {}

  /** The page that lies beside a class, with the shared style before its own. */
  public static Document of(Class<?> owner, String name) {
    Document page = Jsoup.parse(resource(owner, name));
    page.expectFirst("style").prependChild(new DataNode(resource(PageTemplate.class, "page.css")));
    page.outputSettings().prettyPrint(false);
    return page;
  }

  private static String resource(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
