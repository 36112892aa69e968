/** Dikte beside other recognizers, each as a whole process on the same recordings. */
package org.dikte.benchmarks.peers;
