-- Accounts, reports and what belongs to them. Times are milliseconds since 1970.

CREATE TABLE users (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL UNIQUE,
  display_name TEXT NOT NULL,
  password TEXT,
  settings TEXT NOT NULL DEFAULT '{}',
  removed INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL
) STRICT;

-- Only the digest of a secret is stored.
CREATE TABLE credentials (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id INTEGER NOT NULL REFERENCES users,
  kind TEXT NOT NULL CHECK (kind IN ('LINK', 'SESSION', 'TOKEN')),
  digest TEXT NOT NULL UNIQUE,
  label TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  used_at INTEGER NOT NULL
) STRICT;

CREATE TABLE orders (
  accession TEXT PRIMARY KEY COLLATE NOCASE,
  exam TEXT NOT NULL,
  search TEXT NOT NULL,
  cancelled INTEGER NOT NULL DEFAULT 0,
  reported INTEGER NOT NULL DEFAULT 0,
  received_at INTEGER NOT NULL
) STRICT;
CREATE INDEX orders_waiting ON orders (received_at) WHERE NOT cancelled AND NOT reported;

-- The document comes last, so that a search does not read past it.
CREATE TABLE reports (
  id TEXT PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users,
  revision INTEGER NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('draft', 'preliminary', 'final')),
  language TEXT NOT NULL,
  addendum_to TEXT REFERENCES reports,
  ordered INTEGER NOT NULL,
  accession TEXT NOT NULL COLLATE NOCASE,
  created_at INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  signed_at INTEGER,
  signed_by TEXT,
  exam TEXT NOT NULL,
  excerpt TEXT NOT NULL,
  search TEXT NOT NULL,
  document TEXT NOT NULL
) STRICT;
CREATE INDEX reports_by_user ON reports (user_id, updated_at);
CREATE INDEX reports_by_accession ON reports (accession, status);
CREATE INDEX reports_by_original ON reports (addendum_to);

CREATE TRIGGER final_is_not_changed BEFORE UPDATE ON reports WHEN OLD.status = 'final'
BEGIN SELECT RAISE(ABORT, 'a final report never changes'); END;
CREATE TRIGGER final_is_not_deleted BEFORE DELETE ON reports WHEN OLD.status = 'final'
BEGIN SELECT RAISE(ABORT, 'a final report never changes'); END;
CREATE TRIGGER final_is_not_replaced BEFORE INSERT ON reports
WHEN EXISTS (SELECT 1 FROM reports WHERE id = NEW.id AND status = 'final')
BEGIN SELECT RAISE(ABORT, 'a final report never changes'); END;

-- What was signed, each time.
CREATE TABLE versions (
  report_id TEXT NOT NULL REFERENCES reports,
  revision INTEGER NOT NULL,
  status TEXT NOT NULL,
  signed_at INTEGER NOT NULL,
  signed_by TEXT NOT NULL,
  exam TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (report_id, revision)
) STRICT;

CREATE TRIGGER version_is_not_changed BEFORE UPDATE ON versions
BEGIN SELECT RAISE(ABORT, 'a signed version never changes'); END;
CREATE TRIGGER version_is_not_deleted BEFORE DELETE ON versions
BEGIN SELECT RAISE(ABORT, 'a signed version never changes'); END;

-- The audio of a take is a file.
CREATE TABLE takes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  report_id TEXT NOT NULL REFERENCES reports ON DELETE CASCADE,
  name TEXT NOT NULL,
  sample_rate INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  UNIQUE (report_id, name)
) STRICT;

CREATE TABLE phrases (
  id INTEGER PRIMARY KEY,
  take_id INTEGER NOT NULL REFERENCES takes ON DELETE CASCADE,
  phrase TEXT NOT NULL
) STRICT;
CREATE INDEX phrases_by_take ON phrases (take_id);

CREATE TABLE templates (
  id TEXT PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users,
  name TEXT NOT NULL,
  source TEXT NOT NULL
) STRICT;
CREATE INDEX templates_by_user ON templates (user_id);

-- A profile is a numbered folder. Number 0 is no profile; previous is null if nothing can be undone.
CREATE TABLE profiles (
  user_id INTEGER NOT NULL REFERENCES users,
  language TEXT NOT NULL,
  current INTEGER NOT NULL,
  previous INTEGER,
  latest INTEGER NOT NULL,
  PRIMARY KEY (user_id, language)
) STRICT;

CREATE TABLE learning_queue (
  report_id TEXT PRIMARY KEY REFERENCES reports,
  user_id INTEGER NOT NULL REFERENCES users,
  language TEXT NOT NULL,
  due_at INTEGER NOT NULL
) STRICT;

CREATE TABLE learning_runs (
  id INTEGER PRIMARY KEY,
  user_id INTEGER NOT NULL REFERENCES users,
  language TEXT NOT NULL,
  at INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  recordings INTEGER NOT NULL,
  seconds INTEGER NOT NULL,
  words TEXT NOT NULL
) STRICT;
CREATE INDEX learning_runs_by_user ON learning_runs (user_id, language);

CREATE TABLE audit (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  at INTEGER NOT NULL,
  user TEXT NOT NULL,
  action TEXT NOT NULL,
  report_id TEXT NOT NULL,
  accession TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;

CREATE TRIGGER audit_is_not_changed BEFORE UPDATE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit trail only grows'); END;
CREATE TRIGGER audit_is_not_deleted BEFORE DELETE ON audit
BEGIN SELECT RAISE(ABORT, 'the audit trail only grows'); END;
