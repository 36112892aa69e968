/** What recognition costs in time and memory, on one machine and on Spark. */
package org.dikte.benchmarks.speed;
