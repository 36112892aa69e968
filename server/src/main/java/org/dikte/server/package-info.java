/** The workstation as a whole: its options, its parts, and starting and stopping it. */
package org.dikte.server;
