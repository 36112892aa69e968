/** Every command and the Java API, on a usual input and on one ten times larger. */
package org.dikte.benchmarks.scaling;
