/** Who may use the server, how they prove it, and the record of what they did. */
package org.dikte.server.accounts;
