package io.github.tilewright.examples.web.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.github.tilewright.examples.web.table.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** A JSON object from a client. A field of the wrong kind is a {@link Refusal} that names it. */
public final class Request {
  private static final ObjectReader READER =
      new ObjectMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final JsonNode json;

  private Request(JsonNode json) {
    this.json = json;
  }

  public static Request parse(String text) {
    try {
      JsonNode json = READER.readTree(text);
      if (json.isObject()) {
        return new Request(json);
      }
    } catch (JsonProcessingException e) {
      throw Refusal.badRequest("the message is not JSON");
    }
    throw Refusal.badRequest("the message is not a JSON object");
  }

  public boolean has(String field) {
    return json.hasNonNull(field);
  }

  public String text(String field) {
    return require(field, json.path(field), JsonNode::isTextual, "text").asText();
  }

  public String text(String field, String fallback) {
    return has(field) ? text(field) : fallback;
  }

  public int number(String field) {
    return require(field, json.path(field), JsonNode::isInt, "a whole number").asInt();
  }

  public OptionalInt optionalNumber(String field) {
    return has(field) ? OptionalInt.of(number(field)) : OptionalInt.empty();
  }

  /** An array of texts, which may be left out. */
  public List<String> texts(String field) {
    return has(field)
        ? require(field, json.path(field), JsonNode::isArray, "a list")
            .valueStream()
            .map(item -> require(field, item, JsonNode::isTextual, "a list of texts").asText())
            .toList()
        : List.of();
  }

  /** An object of texts and numbers, which may be left out. */
  public Map<String, String> table(String field) {
    Map<String, String> table = new LinkedHashMap<>();
    if (has(field)) {
      require(field, json.path(field), JsonNode::isObject, "an object")
          .forEachEntry((key, value) -> table.put(key, value.asText()));
    }
    return table;
  }

  private static JsonNode require(
      String field, JsonNode value, Predicate<JsonNode> test, String kind) {
    if (!test.test(value)) {
      throw Refusal.badRequest("\"" + field + "\" must be " + kind);
    }
    return value;
  }
}
