/**
 * The wav2vec 2.0 family (Baevski, Zhou, Mohamed and Auli, 2020), HuBERT included: reads a model as
 * Transformers saves it, writes it as two ONNX graphs, and runs those.
 */
package org.dikte.neural.wav2vec;
