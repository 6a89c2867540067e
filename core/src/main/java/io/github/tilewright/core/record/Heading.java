package io.github.tilewright.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.tilewright.core.Seat;
import io.github.tilewright.dictionary.internal.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All that a record holds besides its game: the players' names, its tags and its comments. */
record Heading(Map<Seat, String> names, Map<String, String> tags, Comments comments) {
  static final Heading NONE = new Heading(ImmutableMap.of(), ImmutableMap.of(), Comments.NONE);

  private static final int MAX_NAME = 200;
  private static final int MAX_TAG = 2_000;
  private static final int MAX_TAGS = 1_000;

  Heading withName(Seat seat, String name) {
    Map<Seat, String> renamed = new TreeMap<>(names);
    renamed.put(seat, oneLine(name, "a name", MAX_NAME));
    return new Heading(ImmutableMap.copyOf(renamed), tags, comments);
  }

  Heading withTag(String key, String text) {
    Map<String, String> more = new LinkedHashMap<>(tags);
    String word = Ascii.toLowerCase(Text.checkName("a tag", key));
    more.put(oneLine(word, "a tag's key", MAX_NAME), oneLine(text, "a tag", MAX_TAG));
    checkArgument(more.size() <= MAX_TAGS, "a record has at most %s tags", MAX_TAGS);
    return new Heading(names, ImmutableMap.copyOf(more), comments);
  }

  Heading withComments(Comments others) {
    return new Heading(names, tags, others);
  }

  private static String oneLine(String text, String what, int limit) {
    String tidy =
        Text.printable(CharMatcher.forPredicate(Text::isSpace).trimAndCollapseFrom(text, ' '));
    checkArgument(
        !tidy.isEmpty() && tidy.length() <= limit, "%s has 1 to %s characters", what, limit);
    return tidy;
  }

  /** A snapshot with the names and tags after its {@code players} line, and the comments. */
  String addTo(String snapshot) {
    List<String> lines = Lists.newArrayList(Splitter.on('\n').omitEmptyStrings().split(snapshot));
    int place = 1 + Iterables.indexOf(lines, line -> line.startsWith("players "));
    List<String> added = lines.subList(place, place);
    names.forEach((seat, name) -> added.add("name " + seat.number() + " " + name));
    tags.forEach((key, text) -> added.add("tag " + key + " " + text));
    return comments.around(lines);
  }
}
