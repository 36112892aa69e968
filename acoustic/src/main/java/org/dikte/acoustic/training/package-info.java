/**
 * The statistics and estimates that make an acoustic model: Baum-Welch, decision trees and mixture
 * splitting. It starts no threads and knows no recordings; its pieces of work are cut by the data
 * alone, so any number of threads gives the same model.
 */
package org.dikte.acoustic.training;
