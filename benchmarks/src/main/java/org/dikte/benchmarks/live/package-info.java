/** A real server process, and clients that dictate to it as the page does. */
package org.dikte.benchmarks.live;
