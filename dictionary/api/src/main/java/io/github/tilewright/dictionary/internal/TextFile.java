package io.github.tilewright.dictionary.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import java.nio.charset.UnsupportedCharsetException;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads a small Unicode file whole, such as a record or a tile set, however an editor saved it. */
public final class TextFile {
  private static final Splitter LINES = Splitter.onPattern("\r\n?|\n");
  private static final int MEGABYTE = 1 << 20;

  /** How many of a file's first bytes are sniffed. */
  public static final int HEAD = 4096;

  private TextFile() {}

  /**
   * Decodes UTF-8, UTF-16 or UTF-32. An older encoding is refused rather than guessed, since a
   * wrong guess would turn one tile into another.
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
    Charset charset =
        sniff(new String(bytes, 0, Math.min(bytes.length, HEAD), ISO_8859_1)).orElse(UTF_8);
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
    // The pattern is slow, and most texts do not need it.
    Splitter lines = text.indexOf('\r') < 0 ? Splitter.on('\n') : LINES;
    return lines.split(text.startsWith("\uFEFF") ? text.substring(1) : text);
  }

  /**
   * The Unicode encoding that a file shows by its byte-order mark or, for UTF-16, by the zero byte
   * in each ASCII character.
   *
   * @param head the first bytes, one to a character
   */
  public static Optional<Charset> sniff(String head) throws IOException {
    if (head.startsWith("\u00ef\u00bb\u00bf")) {
      return Optional.of(UTF_8);
    }
    if (head.startsWith("\u00ff\u00fe\0\0") || head.startsWith("\0\0\u00fe\u00ff")) {
      return Optional.of(utf32());
    }
    if (head.startsWith("\u00ff\u00fe") || hasZerosAt(1, head)) {
      return Optional.of(UTF_16LE);
    }
    return head.startsWith("\u00fe\u00ff") || hasZerosAt(0, head)
        ? Optional.of(UTF_16BE)
        : Optional.empty();
  }

  /**
   * Whether the bytes look like UTF-16: zeros are at even offsets (side 0) or odd ones (side 1), in
   * the first pair or in most pairs, and are rare on the other side.
   */
  private static boolean hasZerosAt(int side, String head) {
    int[] zeros = new int[2];
    for (int i = 0; i < head.length(); i++) {
      zeros[i % 2] += head.charAt(i) == 0 ? 1 : 0;
    }
    return zeros[side] > 8 * zeros[1 - side]
        && (head.charAt(side) == 0 || 4 * zeros[side] > head.length());
  }

  private static Charset utf32() throws IOException {
    try {
      return Charset.forName("UTF-32");
    } catch (UnsupportedCharsetException e) {
      throw new IOException("this is UTF-32 text, which this JVM cannot read; save it as UTF-8", e);
    }
  }
}
