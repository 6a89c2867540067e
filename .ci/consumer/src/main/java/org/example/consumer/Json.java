package org.example.consumer;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;

/** JSON with no library. The one in src/jackson takes its place to print the same with Jackson. */
final class Json {
  private Json() {}

  /** Writes a value's data. */
  static String of(Object value, Object data) {
    return write(data);
  }

  private static String write(Object data) {
    if (data instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(entry -> write(entry.getKey()) + ":" + write(entry.getValue()))
          .collect(joining(",", "{", "}"));
    } else if (data instanceof List<?> list) {
      return list.stream().map(Json::write).collect(joining(",", "[", "]"));
    }
    return data instanceof String text
        ? '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"'
        : data.toString();
  }
}
