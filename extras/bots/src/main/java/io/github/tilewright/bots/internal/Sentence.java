package io.github.tilewright.bots.internal;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/** One thing to tell a player: a code, and the facts that its sentence needs. */
public record Sentence(String code, Map<String, Object> facts) {
  private static final ResourceBundle TEXTS =
      ResourceBundle.getBundle("io.github.tilewright.bots.wording", Locale.ROOT);

  public static Sentence of(String code) {
    return new Sentence(code, ImmutableMap.of());
  }

  public Sentence with(String name, Object fact) {
    return new Sentence(
        code, ImmutableMap.<String, Object>builder().putAll(facts).put(name, fact).buildOrThrow());
  }

  public static String inEnglish(List<Sentence> sentences) {
    return Joiner.on(' ').join(sentences);
  }

  @Override
  public String toString() {
    String text = TEXTS.getString(code);
    for (Map.Entry<String, Object> fact : facts.entrySet()) {
      text = text.replace("{" + fact.getKey() + "}", list(fact.getValue(), " and "));
      text = text.replace("{" + fact.getKey() + ",or}", list(fact.getValue(), " or "));
    }
    return text;
  }

  private static String list(Object fact, String beforeLast) {
    if (!(fact instanceof List<?> items)) {
      return fact.toString();
    }
    int last = items.size() - 1;
    return (last == 0 ? "" : Joiner.on(", ").join(items.subList(0, last)) + beforeLast)
        + items.get(last);
  }
}
