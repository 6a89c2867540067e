package io.github.tilewright.js.standins;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.UnsignedLongs;
import io.github.tilewright.dictionary.internal.reader.WordListReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Properties;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Single methods that are added to a class, or that replace one of its own. */
public final class Patches {
  private Patches() {}

  /** The algorithm that Java specifies. With TeaVM's own, a seed gives other games. */
  @Patch(of = "java.util.Random")
  public static int nextInt(Random random, int bound) {
    checkArgument(bound > 0, "bound must be positive");
    int bits = random.nextInt() >>> 1;
    if (Integer.bitCount(bound) == 1) {
      return bits >>> Integer.numberOfLeadingZeros(bound);
    }
    while (bits - bits % bound + (bound - 1) < 0) {
      bits = random.nextInt() >>> 1;
    }
    return bits % bound;
  }

  /** As the JVM writes it, since the bots take their seed from a position's text. */
  @Patch(of = "java.util.Optional")
  public static String toString(Optional<?> optional) {
    return optional.map(value -> "Optional[" + value + "]").orElse("Optional.empty");
  }

  /** As the JVM writes it, since the stored playthroughs hold that text. */
  @Patch(of = "java.util.OptionalInt")
  public static String toString(OptionalInt optional) {
    return optional.isPresent() ? "OptionalInt[" + optional.getAsInt() + "]" : "OptionalInt.empty";
  }

  /** TeaVM's garbles a long text, such as the transcript of a playthrough that differs. */
  @Patch(of = "java.io.PrintStream")
  public static void print(PrintStream out, String text) {
    System.out.print(text);
  }

  /** TeaVM's drops the high byte of each character, so it is given those past ASCII as escapes. */
  @Patch(of = "java.util.Properties")
  public static void load(Properties properties, Reader text) throws IOException {
    StringBuilder ascii = new StringBuilder();
    for (int c = text.read(); c >= 0; c = text.read()) {
      if (c <= Ascii.MAX) {
        ascii.append((char) c);
      } else {
        ascii.append("\\u").append(Strings.padStart(Integer.toHexString(c), 4, '0'));
      }
    }
    properties.load(new ByteArrayInputStream(ascii.toString().getBytes(UTF_8)));
  }

  /** TeaVM lacks it. */
  @Patch(of = "java.lang.Long", isStatic = true)
  public static long parseUnsignedLong(String text, int radix) {
    return UnsignedLongs.parseUnsignedLong(text, radix);
  }

  /** TeaVM lacks it. This keeps only the language and the region. */
  @Patch(of = "java.util.Locale", isStatic = true)
  public static Locale forLanguageTag(String tag) {
    List<String> parts = Splitter.on('-').splitToList(tag);
    String region =
        parts.stream().skip(1).filter(part -> part.length() == 2).findFirst().orElse("");
    return new Locale(Ascii.toLowerCase(parts.get(0)), Ascii.toUpperCase(region));
  }

  /** Counts each half as an int, for speed: a long is a BigInt in JavaScript. */
  @Patch(of = "java.lang.Long", isStatic = true)
  public static int bitCount(long bits) {
    return Integer.bitCount((int) bits) + Integer.bitCount((int) (bits >> 32));
  }

  /** Works on ints for speed, as {@link #bitCount} does. */
  @Patch(of = "java.lang.Long", isStatic = true)
  public static int numberOfTrailingZeros(long bits) {
    int low = (int) bits;
    return low != 0
        ? Integer.numberOfTrailingZeros(low)
        : 32 + Integer.numberOfTrailingZeros((int) (bits >> 32));
  }

  /** A read-only copy, since TeaVM's view throws unless it starts at a multiple of four. */
  @Patch(of = "java.nio.ByteBufferJsImpl")
  public static IntBuffer asIntBuffer(ByteBuffer bytes) {
    int[] ints = new int[bytes.remaining() / Integer.BYTES];
    for (int i = 0; i < ints.length; i++) {
      ints[i] = bytes.getInt(bytes.position() + i * Integer.BYTES);
    }
    return IntBuffer.wrap(ints).asReadOnlyBuffer();
  }

  /** TeaVM would embed the word lists in the code. This reads the fetched ones instead. */
  @Patch(of = "java.lang.ClassLoader")
  public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String path) {
    return Resources.open(path);
  }

  /** Reads packed lists alone, which keeps the readers of other forms out of the download. */
  @Patch(of = "io.github.tilewright.dictionary.internal.reader.WordListReader")
  public static WordListReader.Result read(WordListReader reader, InputStream in, String fileName)
      throws IOException {
    return reader.readPacked(in);
  }
}
