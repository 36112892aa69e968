package org.dikte.server.speakers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dikte.reports.templates.Template;
import org.dikte.reports.templates.TemplateFile;
import org.dikte.server.accounts.User;
import org.dikte.server.drafting.Search;
import org.dikte.server.http.Refusal;
import org.dikte.server.store.Database;
import org.dikte.server.store.Randoms;

/** Each user's templates and macros, beside those that come with a language. */
public final class Templates {
  private static final int MAX_PER_USER = 2000;

  private final Database database;
  private final PerLanguage<List<Stored>> bundled;

  /** A template with the id that the API knows it by. */
  public record Stored(String id, boolean bundled, Template template) {}

  public Templates(Database database, Languages languages) {
    this.database = database;
    this.bundled = new PerLanguage<>(code -> numbered(TemplateFile.bundled(languages.pack(code))));
  }

  /** The user's own by name, then the bundled ones that none of those has the name of. */
  public List<Stored> of(User user, String language) {
    List<Stored> all = new ArrayList<>(own(user));
    Set<String> taken = all.stream().map(own -> key(own.template())).collect(Collectors.toSet());
    bundled.of(language).stream()
        .filter(one -> !taken.contains(key(one.template())))
        .forEach(all::add);
    return all;
  }

  /** The user's own, as a file that can be imported again. */
  public String asFile(User user) {
    return asFile(own(user));
  }

  /** Adds all of the templates, or none. */
  public List<Stored> add(User user, List<Template> templates) {
    if (templates.size() > MAX_PER_USER) {
      throw tooMany();
    }
    List<Stored> added =
        templates.stream().map(one -> new Stored(Randoms.id(), false, one)).toList();
    database.atomically(
        () -> {
          for (Stored one : added) {
            database.update(
                "INSERT INTO templates VALUES (?, ?, ?, ?)",
                one.id(),
                user.id(),
                one.template().name(),
                one.template().source());
          }
          requireDistinct(user);
        });
    return added;
  }

  public Stored replace(User user, String id, Template template) {
    String sql = "UPDATE templates SET name = ?, source = ? WHERE id = ? AND user_id = ?";
    database.atomically(
        () -> {
          if (database.update(sql, template.name(), template.source(), id, user.id()) == 0) {
            throw Refusal.notFound();
          }
          requireDistinct(user);
        });
    return new Stored(id, false, template);
  }

  public void delete(User user, String id) {
    if (database.update("DELETE FROM templates WHERE id = ? AND user_id = ?", id, user.id()) == 0) {
      throw Refusal.notFound();
    }
  }

  private List<Stored> own(User user) {
    return database.list(
        "SELECT * FROM templates WHERE user_id = ? ORDER BY name COLLATE NOCASE",
        row ->
            new Stored(
                row.getString("id"),
                false,
                new Template(row.getString("name"), row.getString("source"))),
        user.id());
  }

  /** A template is called by its name, so two of one name could insert the wrong text. */
  private void requireDistinct(User user) {
    List<Stored> own = own(user);
    if (own.size() > MAX_PER_USER || asFile(own).length() > TemplateFile.MAX_LENGTH) {
      throw tooMany();
    }
    Set<String> names = new HashSet<>();
    for (Stored one : own) {
      if (!names.add(key(one.template()))) {
        throw Refusal.conflict(
            "name-taken",
            "You have a template named \"" + one.template().name() + "\"; rename or delete it.");
      }
    }
  }

  private static String asFile(List<Stored> templates) {
    return TemplateFile.text(templates.stream().map(Stored::template).toList());
  }

  private static Refusal tooMany() {
    return Refusal.tooLarge(
        "A user may have up to "
            + MAX_PER_USER
            + " templates, with "
            + TemplateFile.MAX_LENGTH
            + " characters in all.");
  }

  private static String key(Template template) {
    return Search.fold(template.name());
  }

  private static List<Stored> numbered(List<Template> templates) {
    return IntStream.range(0, templates.size())
        .mapToObj(i -> new Stored("bundled-" + (i + 1), true, templates.get(i)))
        .toList();
  }
}
