/**
 * Runs the command line as a Spark driver, with the work on each recording done by executors. It
 * holds no recognition or learning of its own. All processes see the same files at the same paths.
 */
package org.dikte.cluster;
