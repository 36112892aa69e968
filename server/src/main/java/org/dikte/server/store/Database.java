package org.dikte.server.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.dikte.corpora.io.InputException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/**
 * The SQLite database, for any number of threads. One connection writes, and a change is on disk
 * when its call returns. Reads outside a transaction use other connections, and never wait for it.
 *
 * <p>Values reach SQL only as bound arguments, so no failure's message holds one. An {@link
 * Instant} is stored as milliseconds.
 */
public final class Database implements Closeable {
  private static final int READERS = 4;
  private static final int BUSY_MILLIS = 30_000;

  private final Connection writer;
  private final ReentrantLock writing = new ReentrantLock(true);
  private final List<Connection> readers = new ArrayList<>();
  private final BlockingQueue<Connection> idleReaders = new ArrayBlockingQueue<>(READERS);

  /** Makes a value of the row that a result is at. It must not use the database itself. */
  @FunctionalInterface
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** The database could not do what was asked, as when the disk is full. */
  public static final class Failure extends UncheckedIOException {
    Failure(SQLException cause) {
      super(new IOException("the database failed: " + cause.getMessage(), cause));
    }
  }

  private Database(Path file) throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
    config.enforceForeignKeys(true);
    config.setBusyTimeout(BUSY_MILLIS);
    String url = "jdbc:sqlite:" + file.toUri();
    writer = config.createConnection(url);
    for (int i = 0; i < READERS; i++) {
      readers.add(config.createConnection(url));
    }
    idleReaders.addAll(readers);
  }

  /** Opens a database and brings its schema up to this release. */
  public static Database open(Path file) throws IOException {
    Database database;
    try {
      database = new Database(file);
    } catch (SQLException e) {
      throw new InputException(
          file, "the database cannot be opened; restore a backup. " + e.getMessage(), e);
    }
    try {
      Migrations.bundled().apply(database, file);
      return database;
    } catch (IOException | RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** The time in a column that is never null. */
  public static Instant instant(ResultSet row, String column) throws SQLException {
    return Instant.ofEpochMilli(row.getLong(column));
  }

  /** Does all of the work or, if it throws, none. A transaction inside another is part of that. */
  public <T> T transaction(Supplier<T> work) {
    if (writing.isHeldByCurrentThread()) {
      return work.get();
    }
    writing.lock();
    try {
      script("BEGIN IMMEDIATE");
      try {
        T result = work.get();
        script("COMMIT");
        return result;
      } catch (RuntimeException | Error e) {
        rollBack(e);
        throw e;
      }
    } finally {
      writing.unlock();
    }
  }

  /** A transaction without a result. */
  public void atomically(Runnable work) {
    transaction(
        () -> {
          work.run();
          return true;
        });
  }

  /** Runs a statement, and returns how many rows it changed. */
  public int update(String sql, @Nullable Object... arguments) {
    writing.lock();
    try (PreparedStatement statement = writer.prepareStatement(sql)) {
      bind(statement, arguments);
      return statement.executeUpdate();
    } catch (SQLException e) {
      throw new Failure(e);
    } finally {
      writing.unlock();
    }
  }

  /** Inserts a row, and returns its rowid. */
  public long insert(String sql, @Nullable Object... arguments) {
    return transaction(
        () -> {
          update(sql, arguments);
          return number("SELECT last_insert_rowid()");
        });
  }

  public <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... arguments) {
    if (writing.isHeldByCurrentThread()) {
      return query(writer, sql, reader, arguments);
    }
    Connection connection;
    try {
      connection = idleReaders.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted");
    }
    try {
      return query(connection, sql, reader, arguments);
    } finally {
      idleReaders.add(connection);
    }
  }

  public <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... arguments) {
    return list(sql, reader, arguments).stream().findFirst();
  }

  /** The one value of a query such as a count. */
  public long number(String sql, @Nullable Object... arguments) {
    return first(sql, row -> row.getLong(1), arguments).orElseThrow();
  }

  /** Runs several statements without arguments. Only the holder of the lock may call it. */
  void script(String sql) {
    try (Statement statement = writer.createStatement()) {
      statement.executeUpdate(sql);
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  private void rollBack(Throwable reason) {
    try {
      script("ROLLBACK");
    } catch (Failure alreadyRolledBack) {
      reason.addSuppressed(alreadyRolledBack);
    }
  }

  private static <T> List<T> query(
      Connection connection, String sql, RowReader<T> reader, @Nullable Object[] arguments) {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, arguments);
      List<T> values = new ArrayList<>();
      try (ResultSet row = statement.executeQuery()) {
        while (row.next()) {
          values.add(reader.read(row));
        }
      }
      return values;
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  private static void bind(PreparedStatement statement, @Nullable Object[] arguments)
      throws SQLException {
    for (int i = 0; i < arguments.length; i++) {
      Object argument = arguments[i];
      statement.setObject(i + 1, argument instanceof Instant time ? time.toEpochMilli() : argument);
    }
  }

  @Override
  public void close() {
    writing.lock();
    try {
      for (Connection reader : readers) {
        reader.close();
      }
      writer.close();
    } catch (SQLException e) {
      throw new Failure(e);
    } finally {
      writing.unlock();
    }
  }
}
