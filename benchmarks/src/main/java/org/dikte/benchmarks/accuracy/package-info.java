/** What is still heard in noise and at 8 kHz, and how well voice commands are. */
package org.dikte.benchmarks.accuracy;
