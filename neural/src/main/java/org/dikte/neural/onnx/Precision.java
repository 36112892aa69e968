package org.dikte.neural.onnx;

/** How the weights of a network's large matrices are stored and multiplied. */
public enum Precision {
  /** A byte for each weight, with a scale for each output. */
  INT8,

  /** As published. */
  FLOAT32
}
