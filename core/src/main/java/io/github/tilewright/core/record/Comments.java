package io.github.tilewright.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.github.tilewright.core.internal.Cursor;
import io.github.tilewright.core.internal.Document;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.internal.TextFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/**
 * The comments of a record that belong to no move, and the text of those that do. A block of
 * comments is kept as its lines, each from its {@code #} to its line ending.
 *
 * @param header the blocks that stand before the lines of the header and the position
 * @param closing the block after the last line
 */
record Comments(List<Comments.Block> header, String closing) {
  static final Comments NONE = new Comments(ImmutableList.of(), "");

  private static final CharMatcher PLAIN =
      CharMatcher.inRange(' ', '~').or(CharMatcher.anyOf("\t\n"));
  private static final CharMatcher SPELLED_OUT =
      CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\t\n"));

  /**
   * A block, and the line that it stood before. A record is written in its own order and spelling,
   * so the line is known by several keys, from its whole text down to its keyword.
   */
  record Block(List<String> keys, String text) {}

  static Comments of(Document document) {
    List<Document.Entry> opening = document.opening();
    List<List<String>> keys = keysOf(Lists.transform(opening, Document.Entry::text));
    ImmutableList.Builder<Block> header = ImmutableList.builder();
    for (int i = 0; i < opening.size(); i++) {
      if (!opening.get(i).comments().isEmpty()) {
        header.add(new Block(keys.get(i), before(opening.get(i))));
      }
    }
    return new Comments(header.build(), "");
  }

  /** The block that stands before a line. */
  static String before(Document.Entry line) {
    return line.comments().isEmpty() ? "" : line.cursor().checked(() -> printable(line.comments()));
  }

  Comments closingWith(String block) {
    return new Comments(header, printable(block));
  }

  long bytes() {
    return Heading.bytesOf(closing)
        + header.stream().mapToLong(block -> Heading.bytesOf(block.text)).sum();
  }

  /** Some header lines with the comments in their places, each line with its line ending. */
  String around(List<String> lines) {
    Map<String, Integer> places = new HashMap<>();
    List<List<String>> keys = keysOf(header.isEmpty() ? ImmutableList.of() : lines);
    for (int i = 0; i < keys.size(); i++) {
      for (String key : keys.get(i)) {
        places.put(key, i);
      }
    }
    ListMultimap<Integer, String> before = ArrayListMultimap.create();
    int following = 0; // Where a block goes if its line is no longer written.
    for (Block block : header) {
      Optional<Integer> place =
          block.keys.stream().filter(places::containsKey).findFirst().map(places::get);
      before.put(place.orElse(following), block.text);
      following = place.isPresent() ? Math.min(place.get() + 1, lines.size() - 1) : following;
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      before.get(i).forEach(text::append);
      text.append(lines.get(i)).append('\n');
    }
    return text.toString();
  }

  /** Each line's whole text, first two words and keyword, numbered where they come again. */
  private static List<List<String>> keysOf(List<String> lines) {
    Multiset<String> seen = HashMultiset.create();
    List<List<String>> keys = new ArrayList<>();
    for (String line : lines) {
      Cursor words = new Cursor(1, Ascii.toLowerCase(line));
      String keyword = words.next("a keyword");
      String whole = CharMatcher.whitespace().removeFrom(Ascii.toLowerCase(line));
      List<String> numbered = new ArrayList<>();
      for (String key : ImmutableList.of("=" + whole, keyword + " " + words.peek(), keyword)) {
        numbered.add(seen.add(key, 1) + key);
      }
      keys.add(numbered);
    }
    return keys;
  }

  /** The block that holds a note, which may have several lines. */
  static String blockOf(String note) {
    checkFits(Heading.bytesOf(note));
    StringBuilder block = new StringBuilder();
    for (String line : TextFile.lines(note)) {
      block.append(line.isEmpty() ? "#" : "# ").append(line).append('\n');
    }
    return note.isEmpty() ? "" : printable(block.toString());
  }

  /** The note that a block holds. */
  static String noteIn(String block) {
    StringJoiner note = new StringJoiner("\n");
    for (String line : Splitter.on('\n').omitEmptyStrings().split(block)) {
      note.add(line.substring(line.startsWith("# ") ? 2 : 1));
    }
    return note.toString();
  }

  /**
   * Spells out the control characters of a block, but for tabs and its line endings.
   *
   * @throws IllegalArgumentException if that would make it too large for any record
   */
  static String printable(String block) {
    if (PLAIN.matchesAllOf(block)) {
      return block;
    }
    long growth = SPELLED_OUT.countIn(block) * ("<U+0000>".length() - 1L);
    checkFits(Heading.bytesOf(block) + growth);
    StringBuilder safe = new StringBuilder();
    for (StringTokenizer parts = new StringTokenizer(block, "\t\n", true);
        parts.hasMoreTokens(); ) {
      String part = parts.nextToken();
      safe.append(part.equals("\t") || part.equals("\n") ? part : Text.printable(part));
    }
    return safe.toString();
  }

  private static void checkFits(long bytes) {
    checkArgument(
        bytes <= Document.MAX_BYTES,
        "as a record has it, this comment is larger than the limit of %s MB",
        Document.MAX_MEGABYTES);
  }
}
