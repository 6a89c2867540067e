package io.github.tilewright.bots.internal;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import io.github.tilewright.core.Event;
import java.util.List;
import java.util.Map;

/** Follows each word from steal to steal, through the data of a game's events. */
public final class StealChains {
  /** The chains that end in each word, by its id or, in a game that gives none, by its text. */
  private final ListMultimap<Object, List<String>> chains = LinkedListMultimap.create();

  public void add(Event event) {
    Map<String, Object> data = event.toData();
    if (!"word-stolen".equals(data.get("type")) || !(data.get("word") instanceof String word)) {
      return;
    }
    for (Object old : oldWords(data)) {
      List<List<String>> earlier = chains.removeAll(data.getOrDefault("wordId", old));
      for (List<String> chain : earlier.isEmpty() ? List.of(List.of(old.toString())) : earlier) {
        chains.put(
            data.getOrDefault("wordId", word),
            ImmutableList.<String>builder().addAll(chain).add(word).build());
      }
    }
  }

  private static List<?> oldWords(Map<String, Object> data) {
    if (data.get("oldWords") instanceof List<?> words) {
      return words;
    }
    return data.get("old") instanceof String word ? List.of(word) : List.of();
  }

  public List<List<String>> all() {
    return ImmutableList.copyOf(chains.values());
  }
}
