/**
 * The command line. It parses, calls the other modules and prints; it holds no logic of its own.
 */
package org.dikte.app;
