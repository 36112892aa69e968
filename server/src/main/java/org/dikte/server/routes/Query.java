package org.dikte.server.routes;

import io.javalin.http.Context;
import java.util.Optional;
import org.dikte.server.drafting.Search;
import org.dikte.server.http.Refusal;

/** The parameters in a request's address. One that is empty counts as left out. */
record Query(Context context) {
  private static final int DEFAULT_LIMIT = 50;

  Optional<String> text(String name) {
    return Optional.ofNullable(context.queryParam(name)).filter(value -> !value.isEmpty());
  }

  Optional<Integer> number(String name) {
    return text(name).map(value -> number(value, name));
  }

  Search search() {
    return new Search(
        text("q").orElse(""), number("limit").orElse(DEFAULT_LIMIT), number("offset").orElse(0));
  }

  static int number(String value, String name) {
    if (!value.matches("\\d{1,9}")) {
      throw Refusal.invalid("\"" + name + "\" must be a whole number, and not negative.");
    }
    return Integer.parseInt(value);
  }
}
