package io.github.tilewright.dictionary.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.DataInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * A stream that holds a ready-made {@link Dawg} over the English alphabet, and its fingerprint.
 *
 * <p>{@code WordList.read} knows it by this type and not by its bytes, so no user's file can pass
 * for one and bring a graph or a fingerprint of its own. A checksum catches damage. The layout is
 * the body's length and checksum, and then the fingerprint, root, size and nodes.
 */
public final class PackedWords extends FilterInputStream {
  private static final int HEADER = 2 * Integer.BYTES;
  private static final int FINGERPRINT = 16;
  private static final int BEFORE_NODES = FINGERPRINT + 2 * Integer.BYTES;
  private static final int MAX_BODY = 16 << 20;

  private String fingerprint = "";

  public PackedWords(InputStream in) {
    super(in);
  }

  public static byte[] pack(Dawg dawg, String fingerprint) {
    int length = BEFORE_NODES + dawg.nodes().length * Integer.BYTES;
    ByteBuffer body = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    body.put(fingerprint.getBytes(US_ASCII)).putInt(dawg.root()).putInt(dawg.size());
    body.asIntBuffer().put(dawg.nodes());
    return ByteBuffer.allocate(HEADER + length)
        .putInt(length)
        .putInt(checksum(body.array()))
        .put(body.array())
        .array();
  }

  public Dawg unpack() throws IOException {
    DataInputStream data = new DataInputStream(in);
    int length = data.readInt();
    int checksum = data.readInt();
    checkIntact(length > BEFORE_NODES && length <= MAX_BODY);
    byte[] bytes = new byte[length];
    data.readFully(bytes);
    checkIntact(checksum(bytes) == checksum && data.read() < 0);
    fingerprint = new String(bytes, 0, FINGERPRINT, US_ASCII);
    ByteBuffer body =
        ByteBuffer.wrap(bytes, FINGERPRINT, length - FINGERPRINT).order(ByteOrder.LITTLE_ENDIAN);
    int root = body.getInt();
    int size = body.getInt();
    int[] nodes = new int[body.remaining() / Integer.BYTES];
    body.asIntBuffer().get(nodes);
    return new Dawg(nodes, /* wide= */ false, root, size);
  }

  /** Known once the words are unpacked. */
  public String fingerprint() {
    return fingerprint;
  }

  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length);
    return (int) crc.getValue();
  }

  private static void checkIntact(boolean intact) throws IOException {
    if (!intact) {
      throw new IOException("the packed word list is damaged");
    }
  }
}
