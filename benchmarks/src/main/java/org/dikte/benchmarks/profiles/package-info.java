/** What a speaker's profile gains, through the real commands. */
package org.dikte.benchmarks.profiles;
