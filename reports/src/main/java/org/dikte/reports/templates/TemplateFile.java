package org.dikte.reports.templates;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.dikte.corpora.io.InputException;
import org.dikte.corpora.io.TextFile;
import org.dikte.corpora.language.LanguagePack;

/**
 * Files of templates. In the text form, a line such as {@code # CT head} names a template and its
 * source follows. A file without such a line is one template, named after the file.
 */
public final class TemplateFile {
  public static final int MAX_LENGTH = 2_000_000;

  private static final String NAME_SIGN = "# ";

  private static final Pattern LINE_LIKE_A_NAME = Pattern.compile("(?md)^" + NAME_SIGN);

  private TemplateFile() {}

  /** The templates that come with a language, which may be none. */
  public static List<Template> bundled(LanguagePack language) throws IOException {
    Path file = language.resolve("templates.txt");
    return Files.exists(file) ? read(TextFile.of(file)) : List.of();
  }

  /** Reads the text form or MRRT, whichever the content is. */
  public static List<Template> read(TextFile file) throws IOException {
    return read(file, file.path().toString());
  }

  /** The same for a copy of a user's file, such as an upload, which goes by its own name. */
  public static List<Template> read(TextFile file, String fileName) throws IOException {
    char[] buffer = new char[MAX_LENGTH + 1];
    int length;
    try (BufferedReader reader = file.open()) {
      length = IOUtils.read(reader, buffer);
    }
    if (length > MAX_LENGTH) {
      throw new InputException(
          fileName + ": the file has more than " + MAX_LENGTH + " characters; split it");
    }
    String typed = new String(buffer, 0, length);
    String content = Normalizer.normalize(typed, Normalizer.Form.NFC).replace('\u00A0', ' ');
    if (content.startsWith("{\\rtf")) {
      throw new InputException(fileName + ": this is RTF; save it as plain text");
    }
    String baseName = FilenameUtils.getBaseName(fileName);
    return content.stripLeading().startsWith("<")
        ? List.of(Mrrt.read(content, fileName, baseName))
        : readText(content.lines().toList(), fileName, baseName);
  }

  /** The text form of some templates, which {@link #read} takes back. */
  public static String text(List<Template> templates) {
    return templates.stream()
        .map(
            each ->
                NAME_SIGN
                    + each.name()
                    + "\n"
                    + LINE_LIKE_A_NAME.matcher(each.source()).replaceAll("\\\\$0")
                    + "\n")
        .collect(Collectors.joining("\n"));
  }

  /** In "# of nodules: [Count]" the sign means "number". */
  private static boolean isName(String line) {
    return line.startsWith(NAME_SIGN) && !(line.startsWith("# of ") && line.contains(":"));
  }

  private static List<Template> readText(List<String> lines, String fileName, String baseName)
      throws InputException {
    List<Template> templates = new ArrayList<>();
    String name = baseName;
    int start = 0;
    for (int at = 0; at <= lines.size(); at++) {
      boolean atEnd = at == lines.size();
      if (!atEnd && !isName(lines.get(at))) {
        continue;
      }
      String source = String.join("\n", lines.subList(start, at));
      if (start > 0 || atEnd || !source.isBlank()) {
        templates.add(Template.of(name, source, fileName, start + 1));
      }
      name = atEnd ? "" : lines.get(at).substring(NAME_SIGN.length()).strip();
      start = at + 1;
    }
    return templates;
  }
}
