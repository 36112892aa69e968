/** The routes of {@code docs/api.md}. They parse, call and answer, and hold no state. */
package org.dikte.server.routes;
