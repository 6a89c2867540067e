package io.github.tilewright.core.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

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

/**
 * All that a record holds besides its game: the players' names, its tags and its comments.
 *
 * @param bytes the size of their lines in UTF-8
 */
record Heading(Map<Seat, String> names, Map<String, String> tags, Comments comments, long bytes) {
  static final Heading NONE = new Heading(ImmutableMap.of(), ImmutableMap.of(), Comments.NONE, 0);

  private static final int MAX_NAME = 200;
  private static final int MAX_TAG = 2_000;
  private static final int MAX_TAGS = 1_000;

  Heading withName(Seat seat, String name) {
    Map<Seat, String> renamed = new TreeMap<>(names);
    int grown = put(renamed, seat, nameLine(seat, ""), oneLine(name, "a name", MAX_NAME));
    return new Heading(ImmutableMap.copyOf(renamed), tags, comments, bytes + grown);
  }

  Heading withTag(String key, String text) {
    Map<String, String> more = new LinkedHashMap<>(tags);
    String word = oneLine(Ascii.toLowerCase(Text.checkName("a tag", key)), "a tag's key", MAX_NAME);
    int grown = put(more, word, tagLine(word, ""), oneLine(text, "a tag", MAX_TAG));
    checkArgument(more.size() <= MAX_TAGS, "a record has at most %s tags", MAX_TAGS);
    return new Heading(names, ImmutableMap.copyOf(more), comments, bytes + grown);
  }

  Heading withComments(Comments others) {
    return new Heading(names, tags, others, bytes - comments.bytes() + others.bytes());
  }

  /** Sets the text of a line, and returns how many bytes that adds. */
  private static <K> int put(Map<K, String> texts, K key, String emptyLine, String text) {
    String old = texts.put(key, text);
    return bytesOf(text) + (old == null ? bytesOf(emptyLine + "\n") : -bytesOf(old));
  }

  static int bytesOf(String text) {
    return text.getBytes(UTF_8).length;
  }

  private static String nameLine(Seat seat, String name) {
    return "name " + seat.number() + " " + name;
  }

  private static String tagLine(String key, String text) {
    return "tag " + key + " " + text;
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
    names.forEach((seat, name) -> added.add(nameLine(seat, name)));
    tags.forEach((key, text) -> added.add(tagLine(key, text)));
    return comments.around(lines);
  }
}
