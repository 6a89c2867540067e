package io.github.tilewright.dictionary.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.function.BiFunction;

/** Reads a small Unicode file whole, such as a record or a tile set, however an editor saved it. */
public final class TextFile {
  private static final Splitter LINES = Splitter.onPattern("\r\n?|\n");
  private static final int MEGABYTE = 1 << 20;

  private TextFile() {}

  /**
   * Decodes UTF-8 or UTF-16. An older encoding is refused rather than guessed, since a wrong guess
   * would turn one tile into another.
   *
   * @param fault makes the exception for a line number and a cause
   */
  public static String read(
      InputStream in, int maxMegabytes, BiFunction<Integer, String, RuntimeException> fault)
      throws IOException {
    int limit = maxMegabytes * MEGABYTE;
    byte[] bytes = ByteStreams.toByteArray(ByteStreams.limit(in, limit + 1L));
    if (bytes.length > limit) {
      throw fault.apply(1, "the file is larger than the limit of " + maxMegabytes + " MB");
    }
    Charset charset = charsetOf(bytes);
    CharBuffer chars = CharBuffer.allocate(bytes.length);
    boolean broken = charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true).isError();
    String text = new String(chars.array(), 0, chars.position());
    if (broken) {
      throw fault.apply(
          Iterables.size(lines(text)), "this is not " + charset + " text; save the file as UTF-8");
    }
    return text;
  }

  /** The lines of a text, whatever their endings, and without a byte-order mark. */
  public static Iterable<String> lines(String text) {
    return LINES.split(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  private static Charset charsetOf(byte[] bytes) {
    if (bytes.length < 2) {
      return UTF_8;
    }
    if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
      return UTF_16BE;
    }
    boolean little = bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE);
    return little ? UTF_16LE : UTF_8;
  }
}
