package io.github.tilewright.js;

import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Copies plain data between Java's maps and lists and JavaScript's objects and arrays. */
final class Data {
  private Data() {}

  /** A value's data, with its messages in a wording's language if one is given. */
  static JSObject of(PlainData value, @Nullable Wording wording) {
    return toJs(wording == null ? value.toData() : wording.toData(value));
  }

  static JSObject ofAll(List<? extends PlainData> values, @Nullable Wording wording) {
    JSArray<JSObject> array = new JSArray<>();
    values.forEach(value -> array.push(of(value, wording)));
    return array;
  }

  static JSObject toJs(Object data) {
    if (data instanceof String text) {
      return JSString.valueOf(text);
    } else if (data instanceof Map<?, ?> map) {
      JSMapLike<JSObject> object = JSObjects.create();
      map.forEach((key, value) -> object.set(key.toString(), toJs(value)));
      return object;
    } else if (data instanceof Iterable<?> items) {
      JSArray<JSObject> array = new JSArray<>();
      items.forEach(item -> array.push(toJs(item)));
      return array;
    } else if (data instanceof Number number) {
      return JSNumber.valueOf(number.doubleValue());
    }
    return JSBoolean.valueOf((Boolean) data);
  }

  /** An object that {@code JSON.parse} could have given, as a JSON library would read it. */
  static Map<String, @Nullable Object> toMap(JSMapLike<JSObject> object) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (String key : JSObjects.keys(object)) {
      map.put(key, toJava(object.get(key)));
    }
    return map;
  }

  static Map<String, String> toStrings(JSMapLike<JSObject> object) {
    Map<String, String> map = new LinkedHashMap<>();
    toMap(object).forEach((key, value) -> map.put(key, String.valueOf(value)));
    return map;
  }

  @SuppressWarnings("unchecked") // JavaScript's values have no type arguments to check.
  private static @Nullable Object toJava(@Nullable JSObject value) {
    if (value == null) {
      return null;
    } else if (JSArray.isArray(value)) {
      JSArray<JSObject> array = (JSArray<JSObject>) value;
      List<@Nullable Object> list = new ArrayList<>();
      for (int i = 0; i < array.getLength(); i++) {
        list.add(toJava(array.get(i)));
      }
      return list;
    }
    return switch (JSObjects.typeOf(value)) {
      case "string" -> ((JSString) value).stringValue();
      case "boolean" -> ((JSBoolean) value).booleanValue();
      case "number" -> toNumber(((JSNumber) value).doubleValue());
      default -> toMap((JSMapLike<JSObject>) value);
    };
  }

  private static Number toNumber(double number) {
    if (number == (int) number) {
      return (int) number;
    }
    return number;
  }
}
