package io.github.tilewright.dictionary.internal.reader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.ByteStreams;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text, a window at a time. Unless the encoding is given or marked, it stays open
 * until the first byte outside ASCII, however late that comes.
 */
final class Decoder {
  /** Stands in the text for bytes that cannot be read, so that the fault gets its line number. */
  static final char UNREADABLE = '\uFFFF';

  private static final int WINDOW = 1 << 18;
  private static final ImmutableMap<String, String> SIGNATURES =
      ImmutableMap.of(
          "PK\3\4", "a zip archive or an office document",
          "\u00d0\u00cf\u0011\u00e0", "an office document",
          "%PDF-", "a PDF document",
          "{\\rtf", "a rich-text document",
          "BZh91AY", "a bzip2 archive",
          "\u00fd7zXZ", "an xz archive",
          "SQLite format 3\0", "a SQLite database");

  private final BufferedInputStream in;
  private final byte[] window = new byte[WINDOW];
  private final LegacyEncodings legacy;
  private int carried;
  private @Nullable CharsetDecoder settled;
  private boolean guessing;

  Decoder(BufferedInputStream in, Optional<Charset> given, String letters) throws IOException {
    this.in = in;
    this.legacy = new LegacyEncodings(letters);
    String head = Bytes.head(in);
    for (Map.Entry<String, String> signature : SIGNATURES.entrySet()) {
      if (head.startsWith(signature.getKey())) {
        throw new WordListException(
            "this is " + signature.getValue() + ", not text; unpack it or save it as plain text");
      }
    }
    Charset known = given.orElse(unicodeOf(head));
    if (known != null) {
      settle(known);
    } else if (20 * count(head, 0, 1, Decoder::isBinary) > head.length() + 20) {
      throw new WordListException(
          "this is a binary file, not text; if it is a KWG, set the form option to kwg");
    }
  }

  /** The next stretch of text; null at the end. */
  @Nullable String next() throws IOException {
    int length = carried + ByteStreams.read(in, window, carried, WINDOW - carried);
    if (length == 0) {
      return null;
    }
    boolean last = length < WINDOW;
    if (settled == null) {
      String bytes = new String(window, 0, length, ISO_8859_1);
      if (isAscii(length)) {
        return bytes;
      }
      if (guessing || (!isUtf8(length, last) && !LegacyEncodings.holdsUtf8(bytes))) {
        guessing = true;
        return legacy.decode(bytes);
      }
    }
    CharsetDecoder decoder = settled != null ? settled : settle(UTF_8);
    ByteBuffer bytes = ByteBuffer.wrap(window, 0, length);
    CharBuffer chars = CharBuffer.allocate((int) (length * decoder.maxCharsPerByte()) + 1);
    decoder.decode(bytes, chars, last);
    carried = bytes.remaining();
    System.arraycopy(window, bytes.position(), window, 0, carried);
    return new String(chars.array(), 0, chars.position());
  }

  Charset encoding() {
    return settled != null ? settled.charset() : guessing ? legacy.best() : UTF_8;
  }

  boolean isGuess() {
    return guessing;
  }

  /** Why there is an {@link #UNREADABLE} in the text. */
  String fault() {
    return (guessing
            ? legacy.fault()
            : "this is not " + encoding() + " text; the file may be damaged or mix encodings")
        + ". Save it as UTF-8, or set the encoding option";
  }

  private CharsetDecoder settle(Charset charset) {
    settled =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNREADABLE));
    return settled;
  }

  private boolean isAscii(int length) {
    int bits = 0;
    for (int i = 0; i < length; i++) {
      bits |= window[i];
    }
    return bits >= 0;
  }

  private boolean isUtf8(int length, boolean last) {
    ByteBuffer bytes = ByteBuffer.wrap(window, 0, length);
    return !UTF_8.newDecoder().decode(bytes, CharBuffer.allocate(length), last).isError();
  }

  /** The encoding that a byte-order mark names, or that zeros in every other byte betray. */
  private static @Nullable Charset unicodeOf(String head) {
    if (head.startsWith("\u00ef\u00bb\u00bf")) {
      return UTF_8;
    }
    if (head.startsWith("\u00ff\u00fe\0\0") || head.startsWith("\0\0\u00fe\u00ff")) {
      return Charset.forName("UTF-32");
    }
    int even = count(head, 0, 2, c -> c == 0);
    int odd = count(head, 1, 2, c -> c == 0);
    if (head.startsWith("\u00ff\u00fe") || (even == 0 && 4 * odd > head.length())) {
      return UTF_16LE;
    }
    return head.startsWith("\u00fe\u00ff") || (odd == 0 && 4 * even > head.length())
        ? UTF_16BE
        : null;
  }

  private static boolean isBinary(int c) {
    return c < ' ' && !Character.isWhitespace(c) && c != 0x1B;
  }

  private static int count(String text, int from, int step, IntPredicate test) {
    int count = 0;
    for (int i = from; i < text.length(); i += step) {
      count += test.test(text.charAt(i)) ? 1 : 0;
    }
    return count;
  }
}
