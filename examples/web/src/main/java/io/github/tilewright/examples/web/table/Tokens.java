package io.github.tilewright.examples.web.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.security.SecureRandom;
import java.util.Arrays;

/** The unguessable names of tables and seats. */
public final class Tokens {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Tokens() {}

  /** 80 bits, short enough for a link. Knowing it lets one watch, or take a free seat. */
  static String forTable() {
    return random(10);
  }

  /** The name of the table that a token opens, so that a repeated request finds the same one. */
  static String tableOpenedBy(String token) {
    return text(Arrays.copyOf(Hashing.sha256().hashString("table " + token, UTF_8).asBytes(), 10));
  }

  /** 160 bits. Knowing it lets one play a seat. */
  public static String forSeat() {
    return random(20);
  }

  /** Checks a seat's token that a client has made, so that it can ask again if a reply is lost. */
  public static String checked(String token) {
    if (!token.matches("[a-z2-7]{32}")) {
      throw Refusal.badRequest("a token is 32 random characters, from a to z and 2 to 7");
    }
    return token;
  }

  /** Only this is kept, so that a copy of the database plays no seat. */
  static String hash(String token) {
    return Hashing.sha256().hashString(token, UTF_8).toString();
  }

  private static String random(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return text(bytes);
  }

  private static String text(byte[] bytes) {
    return BaseEncoding.base32().lowerCase().encode(bytes);
  }
}
