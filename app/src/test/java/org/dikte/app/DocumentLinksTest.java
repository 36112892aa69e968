package org.dikte.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every relative link in the README and the docs leads to a file, and to a heading in it. */
class DocumentLinksTest {
  private static final Path ROOT = Path.of(System.getProperty("dikte.root"));

  @Test
  void allResolve() throws IOException {
    List<String> broken = new ArrayList<>(brokenLinks(ROOT.resolve("README.md")));
    try (Stream<Path> files = Files.walk(ROOT.resolve("docs"))) {
      for (Path page : files.filter(file -> file.toString().endsWith(".md")).toList()) {
        broken.addAll(brokenLinks(page));
      }
    }
    assertThat(broken).isEmpty();
  }

  @Test
  void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
    String text =
        "# `A` b: c\n# A b c\n[1](#a-b-c) [2](a.md#a-b-c-1) [3](#d) ![4](e.png) `[5](f)` [6](https://g)";
    assertThat(brokenLinks(Files.writeString(folder.resolve("a.md"), text)))
        .containsExactly("a.md: #d", "a.md: e.png");
  }

  private static List<String> brokenLinks(Path file) throws IOException {
    List<String> broken = new ArrayList<>();
    for (String link : new Page(file).links) {
      URI address = URI.create(link);
      if (address.isAbsolute()) {
        continue;
      }
      Path target = address.getPath().isEmpty() ? file : file.resolveSibling(address.getPath());
      String anchor = address.getFragment();
      if (!Files.exists(target) || (anchor != null && !new Page(target).anchors.contains(anchor))) {
        broken.add(file.getFileName() + ": " + link);
      }
    }
    return broken;
  }

  private static final class Page extends AbstractVisitor {
    final List<String> links = new ArrayList<>();
    final Set<String> anchors = new HashSet<>();

    Page(Path file) throws IOException {
      Parser.builder().build().parse(Files.readString(file)).accept(this);
    }

    @Override
    public void visit(Link link) {
      links.add(link.getDestination());
      visitChildren(link);
    }

    @Override
    public void visit(Image image) {
      links.add(image.getDestination());
    }

    /** Names the heading as GitHub does. */
    @Override
    public void visit(Heading heading) {
      String title = TextContentRenderer.builder().build().render(heading).strip();
      String name =
          title
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^\\p{L}\\p{M}\\p{N} _-]", "")
              .replace(' ', '-');
      int repeat = 0;
      while (!anchors.add(repeat == 0 ? name : name + "-" + repeat)) {
        repeat++;
      }
      visitChildren(heading);
    }
  }
}
