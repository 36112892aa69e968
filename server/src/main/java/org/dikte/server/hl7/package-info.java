/**
 * HL7 v2 between Dikte and a department's other systems: orders come in, and signed reports go out
 * through a durable outbox. {@code docs/integration.md} lists the fields.
 */
package org.dikte.server.hl7;
