package io.github.tilewright.dictionary.internal.reader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import io.github.tilewright.dictionary.internal.TextFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text, a window at a time. Unless the encoding is given or sniffed, the first
 * window with a byte outside ASCII decides between UTF-8 and a legacy encoding.
 */
final class Decoder {
  /** Stands in the text for bytes that cannot be read, so that the fault gets its line number. */
  static final char UNREADABLE = '\uFFFF';

  private static final int WINDOW = 1 << 18;

  private final BufferedInputStream in;
  private final byte[] window = new byte[WINDOW];
  private final LegacyEncodings legacy;
  private int carried;
  private @Nullable CharsetDecoder settled;

  Decoder(BufferedInputStream in, Optional<Charset> given, String letters) throws IOException {
    this.in = in;
    this.legacy = new LegacyEncodings(letters);
    String head = Bytes.head(in);
    Optional<Charset> known = given.isPresent() ? given : TextFile.sniff(head);
    if (known.isPresent()) {
      settle(known.get());
    } else {
      OtherFormats.refuseBinary(head);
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
      if (legacy.isInUse() || (!isUtf8(length, last) && !LegacyEncodings.holdsUtf8(bytes))) {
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
    return settled != null ? settled.charset() : legacy.isInUse() ? legacy.best() : UTF_8;
  }

  Optional<String> warning() {
    return legacy.isInUse() ? Optional.of(legacy.warning()) : Optional.empty();
  }

  /** Why there is an {@link #UNREADABLE} in the text. */
  String fault() {
    return (settled == null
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
}
