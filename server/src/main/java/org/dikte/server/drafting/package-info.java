/** Reports from order to signature, as they are stored. */
package org.dikte.server.drafting;
