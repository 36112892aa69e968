-- HL7: who sent an order, and the results that go out.

CREATE TABLE hl7_orders (
  accession TEXT PRIMARY KEY COLLATE NOCASE REFERENCES orders ON DELETE CASCADE,
  application TEXT NOT NULL,
  facility TEXT NOT NULL,
  patient_authority TEXT NOT NULL
) STRICT;

-- A message is kept as it was made, so that a repeat is the same, and emptied once it is answered.
CREATE TABLE deliveries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  report_id TEXT NOT NULL REFERENCES reports,
  user_id INTEGER NOT NULL REFERENCES users,
  control_id TEXT NOT NULL,
  state TEXT NOT NULL CHECK (state IN ('waiting', 'delivered', 'rejected')),
  attempts INTEGER NOT NULL DEFAULT 0,
  error TEXT NOT NULL,
  updated_at INTEGER NOT NULL,
  message TEXT NOT NULL
) STRICT;
CREATE INDEX deliveries_by_report ON deliveries (report_id);
CREATE INDEX deliveries_by_state ON deliveries (state);
