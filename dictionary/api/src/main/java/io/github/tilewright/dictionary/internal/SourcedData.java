package io.github.tilewright.dictionary.internal;

import com.google.common.collect.ForwardingMap;
import java.io.Serializable;
import java.util.Map;

/**
 * A value's plain data, with a reference to the value itself. A {@code Wording} finds these nested
 * in other data, and describes the value in its own language. Other code sees an ordinary map.
 */
public final class SourcedData extends ForwardingMap<String, Object> implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Object source;
  private final Map<String, Object> data;

  public SourcedData(Object source, Map<String, Object> data) {
    this.source = source;
    this.data = data;
  }

  public Object source() {
    return source;
  }

  @Override
  protected Map<String, Object> delegate() {
    return data;
  }

  /** Java serialization writes the map alone. */
  private Object writeReplace() {
    return data;
  }
}
