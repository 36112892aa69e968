package org.dikte.server.http;

/** A part of the server with routes of its own. */
public interface Feature extends AutoCloseable {
  void addTo(Routes routes);

  /** Called once no more requests come, and before the database closes. */
  @Override
  default void close() {}
}
