package org.dikte.neural.onnx;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import com.google.protobuf.UnknownFieldSet.Field;

/** A protocol buffer that is built by field numbers, so that it needs no generated classes. */
final class Message {
  private final UnknownFieldSet.Builder fields = UnknownFieldSet.newBuilder();

  Message add(int field, long... values) {
    for (long value : values) {
      fields.mergeField(field, Field.newBuilder().addVarint(value).build());
    }
    return this;
  }

  Message addFloat(int field, float value) {
    fields.mergeField(field, Field.newBuilder().addFixed32(Float.floatToIntBits(value)).build());
    return this;
  }

  Message add(int field, String... values) {
    for (String value : values) {
      add(field, ByteString.copyFromUtf8(value));
    }
    return this;
  }

  Message add(int field, Message value) {
    return add(field, value.bytes());
  }

  Message add(int field, ByteString value) {
    fields.mergeLengthDelimitedField(field, value);
    return this;
  }

  ByteString bytes() {
    return fields.build().toByteString();
  }
}
