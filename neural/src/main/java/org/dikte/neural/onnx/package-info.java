/**
 * Reads published weights, writes ONNX graphs and runs them. It knows nothing of any one kind of
 * network, and is the only package that touches ONNX Runtime and its native library.
 */
package org.dikte.neural.onnx;
