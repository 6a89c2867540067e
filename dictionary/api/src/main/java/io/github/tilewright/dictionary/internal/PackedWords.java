package io.github.tilewright.dictionary.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A word list in the packed format. Users store these files, so every version of the format must
 * stay readable.
 *
 * <p>Numbers are little-endian and of 32 bits. A text is its length in bytes, and then UTF-8.
 *
 * <pre>
 * header  the signature; the version; the body's length; the body's CRC-32
 * body    as texts: the name, the letters with spaces between, the fingerprint, and
 *         in version 2 the language tag;
 *         the number of words; the root; and to the end, the nodes of the {@link Dawg}
 * </pre>
 *
 * @param language empty if it is not known. The list is then written in version 1.
 */
public record PackedWords(
    String name, List<String> letters, String fingerprint, String language, Dawg words) {
  /**
   * The start of the signature, which no text file begins with. The rest of the signature detects a
   * file whose line endings were converted.
   */
  public static final String MARK = "\u0089TWL";

  private static final String SIGNATURE = MARK + "\r\n\u001a\n";
  private static final int HEADER = SIGNATURE.length() + 3 * Integer.BYTES;

  /** Enough for the largest bundled list, which is then read with no copying. */
  private static final int FIRST_BUFFER = 2 << 20;

  /** Marks a list from the library's own jar, whose graph need not be checked node by node. */
  public static final class Bundled extends FilterInputStream {
    public Bundled(InputStream in) {
      super(in);
    }
  }

  /** The bytes are not a packed list that this release can read. */
  public static final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    private UnreadableException(String message) {
      super(message);
    }

    /** Returning the supertype keeps the verifier from loading this class at every start. */
    static IOException of(String fault) {
      return new UnreadableException("the packed word list " + fault);
    }
  }

  public byte[] toBytes() {
    int version = language.isEmpty() ? 1 : 2;
    List<String> all = Arrays.asList(name, String.join(" ", letters), fingerprint, language);
    List<byte[]> texts = new ArrayList<>();
    int length = (2 + words.nodes().length) * Integer.BYTES;
    for (String text : all.subList(0, version == 1 ? 3 : 4)) {
      byte[] bytes = text.getBytes(UTF_8);
      texts.add(bytes);
      length += Integer.BYTES + bytes.length;
    }
    byte[] body = new byte[length];
    ByteBuffer fields = littleEndian(body);
    for (byte[] text : texts) {
      fields.putInt(text.length).put(text);
    }
    fields.putInt(words.size()).putInt(words.root()).asIntBuffer().put(words.nodes());
    byte[] file = new byte[HEADER + length];
    littleEndian(file)
        .put(SIGNATURE.getBytes(ISO_8859_1))
        .putInt(version)
        .putInt(length)
        .putInt(checksum(body))
        .put(body);
    return file;
  }

  public static PackedWords read(InputStream in) throws IOException {
    byte[] start = readExactly(in, HEADER);
    checkIntact(new String(start, ISO_8859_1).startsWith(SIGNATURE));
    ByteBuffer header = littleEndian(Arrays.copyOfRange(start, SIGNATURE.length(), HEADER));
    int version = header.getInt();
    if (version != 1 && version != 2) {
      throw UnreadableException.of(
          "has format version " + version + ", so it is damaged or needs a later Tilewright");
    }
    ByteBuffer body = littleEndian(readBody(in, header.getInt(), header.getInt()));
    try {
      String name = readText(body);
      List<String> letters = Arrays.asList(readText(body).split(" ", Dawg.LIMIT + 1));
      String fingerprint = readText(body);
      String language = version == 1 ? "" : readText(body);
      int size = body.getInt();
      int root = body.getInt();
      int[] nodes = new int[body.remaining() / Integer.BYTES];
      body.asIntBuffer().get(nodes);
      if (!(in instanceof Bundled)) {
        name = Text.printable(name);
        checkIntact(letters.size() <= Dawg.LIMIT && fingerprint.matches("[0-9a-f]{16}"));
        checkIntact(countWords(nodes, root, letters.size()) == size);
      }
      Dawg words = new Dawg(nodes, Dawg.isWide(letters.size()), root, size);
      return new PackedWords(name, letters, fingerprint, language, words);
    } catch (BufferUnderflowException e) {
      throw damaged();
    }
  }

  private static byte[] readBody(InputStream in, int length, int checksum) throws IOException {
    checkIntact(length > 0);
    byte[] body = readExactly(in, length);
    checkIntact(checksum(body) == checksum && in.read() < 0);
    return body;
  }

  /** The array grows as the bytes arrive, so a false length cannot fill the heap. */
  private static byte[] readExactly(InputStream in, int length) throws IOException {
    byte[] bytes = new byte[Math.min(length, FIRST_BUFFER)];
    for (int filled = 0, read; filled < length; filled += read) {
      if (filled == bytes.length) {
        bytes = Arrays.copyOf(bytes, (int) Math.min(length, 2L * filled));
      }
      read = in.read(bytes, filled, bytes.length - filled);
      checkWhole(read >= 0);
    }
    return bytes;
  }

  private static String readText(ByteBuffer body) throws IOException {
    int length = body.getInt();
    checkIntact(length >= 0 && length <= body.remaining());
    byte[] text = new byte[length];
    body.get(text);
    return new String(text, UTF_8);
  }

  /**
   * Counts the words and validates the graph, since a crafted file can have a correct checksum.
   * Each node may refer only to those before it, which rules out cycles.
   */
  private static int countWords(int[] nodes, int root, int alphabetSize) throws IOException {
    boolean wide = Dawg.isWide(alphabetSize);
    int header = wide ? 2 : 1;
    checkIntact(nodes.length >= header && nodes[0] == 0 && nodes[header - 1] == 0);
    int[] wordsBelow = new int[nodes.length];
    byte[] longestBelow = new byte[nodes.length];
    for (int node = header, end; node < nodes.length; node = end) {
      checkIntact(node + header <= nodes.length);
      long letters = (nodes[node] & 0xFFFF_FFFFL) | (wide ? (long) nodes[node + 1] << 32 : 0);
      end = node + header + Long.bitCount(letters);
      checkIntact(letters != 0 && letters >>> (alphabetSize - 1) >>> 1 == 0 && end <= nodes.length);
      long words = 0;
      int longest = 0;
      for (int at = node + header; at < end; at++) {
        int child = nodes[at] >>> 1;
        checkIntact(nodes[at] == 1 || (child < node && wordsBelow[child] > 0));
        words += wordsBelow[child] + (nodes[at] & 1L);
        longest = Math.max(longest, longestBelow[child] + 1);
      }
      checkIntact(words <= Integer.MAX_VALUE && longest <= Dawg.LIMIT);
      wordsBelow[node] = (int) words;
      longestBelow[node] = (byte) longest;
    }
    int top = root >>> 1;
    checkIntact(root == 0 || (!Dawg.endsWord(root) && top < nodes.length && wordsBelow[top] > 0));
    return wordsBelow[top];
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length);
    return (int) crc.getValue();
  }

  private static void checkWhole(boolean whole) throws IOException {
    if (!whole) {
      throw UnreadableException.of("is cut short; copy or pack it again");
    }
  }

  private static void checkIntact(boolean intact) throws IOException {
    if (!intact) {
      throw damaged();
    }
  }

  private static IOException damaged() {
    return UnreadableException.of("is damaged; copy or pack it again");
  }
}
