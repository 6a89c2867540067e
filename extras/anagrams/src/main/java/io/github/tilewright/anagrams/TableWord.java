package io.github.tilewright.anagrams;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.core.PlainData;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.Word;
import java.util.Map;

/**
 * A word on the table.
 *
 * @param word its spelling, which names it
 * @param owner who scores it
 */
public record TableWord(Word word, Seat owner) implements PlainData {
  @JsonValue
  @Override
  public Map<String, Object> toData() {
    return PlainData.of(ImmutableMap.of("word", word, "owner", owner));
  }
}
