/** The commands that run and look after the workstation. */
package org.dikte.app.server;
