package io.github.tilewright.examples.web.games.taketwo;

import io.github.tilewright.dictionary.Alphabet;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Which letters the keys of a keyboard stand for in an alphabet. The page lays a tile before the
 * server hears of the key, so it is told beforehand.
 */
final class Keys {
  /** Latin, Greek, Cyrillic, Hebrew and Arabic end here. Later scripts have no accents to fold. */
  private static final int END = 0x700;

  private static final Map<Alphabet, Map<String, String>> CACHE = new ConcurrentHashMap<>();

  private Keys() {}

  /** For some letters, the keys that type them other than by a change of case: OE has œ. */
  static Map<String, String> of(Alphabet alphabet) {
    return CACHE.computeIfAbsent(alphabet, Keys::find);
  }

  private static Map<String, String> find(Alphabet alphabet) {
    Map<String, String> keys = new TreeMap<>();
    IntStream.concat(IntStream.range('!', END), IntStream.of('’'))
        .filter(key -> !Character.isUpperCase(key))
        .mapToObj(Character::toString)
        .forEach(
            key ->
                alphabet
                    .tryWord(key)
                    .map(Object::toString)
                    .filter(letters -> !letters.equals(key.toUpperCase(Locale.ROOT)))
                    .ifPresent(letters -> keys.merge(letters, key, String::concat)));
    return keys;
  }
}
