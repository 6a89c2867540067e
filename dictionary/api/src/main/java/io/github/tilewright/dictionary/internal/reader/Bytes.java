package io.github.tilewright.dictionary.internal.reader;

import static io.github.tilewright.dictionary.internal.TextFile.HEAD;

import com.google.common.io.ByteStreams;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** A file's bytes, decompressed if they are gzip. Reading past the size limit throws. */
final class Bytes {
  private static final int BUFFER = 1 << 16;

  private Bytes() {}

  static BufferedInputStream unpack(InputStream in) throws IOException {
    BufferedInputStream raw = new BufferedInputStream(new Limited(in), BUFFER);
    return head(raw).startsWith("\u001f\u008b")
        ? new BufferedInputStream(new Limited(new Gzip(raw)), BUFFER)
        : raw;
  }

  /** The first bytes, one to a character. They stay in the stream. */
  static String head(BufferedInputStream in) throws IOException {
    byte[] head = new byte[HEAD];
    in.mark(HEAD);
    int length = ByteStreams.read(in, head, 0, HEAD);
    in.reset();
    return new String(head, 0, length, StandardCharsets.ISO_8859_1);
  }

  private static final class Limited extends FilterInputStream {
    private long count;

    Limited(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      count += Math.max(read, 0);
      if (count > Limits.BYTES) {
        throw Limits.tooLarge();
      }
      return read;
    }

    /** Does not call the wrapped stream, since a named pipe's {@code available} throws. */
    @Override
    public int available() {
      return 0;
    }
  }

  /** Reads every member of a gzip file, which the JDK's stream alone does not promise. */
  private static final class Gzip extends GZIPInputStream {
    private static final int TRAILER = 8;

    private boolean reading;

    Gzip(InputStream in) throws IOException {
      super(
          new FilterInputStream(in) {
            /** The JDK takes 0 for the end of the file, even if the stream has only paused. */
            @Override
            public int available() {
              return 1;
            }
          },
          BUFFER);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      if (reading) {
        return 0; // The JDK recurses for each member, and many empty ones would overflow the stack.
      }
      reading = true;
      try {
        int read;
        do {
          read = super.read(buffer, offset, length);
        } while (read == 0 && length > 0);
        // The JDK treats any error after a member as the end of the file, even our size limit.
        if (read < 0 && (in.read() >= 0 || inf.getRemaining() > TRAILER)) {
          throw new ZipException("there is more after the gzip data");
        }
        return read;
      } finally {
        reading = false;
      }
    }
  }
}
