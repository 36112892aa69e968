/** What belongs to one user: settings, templates, and the model with their profile laid over it. */
package org.dikte.server.speakers;
