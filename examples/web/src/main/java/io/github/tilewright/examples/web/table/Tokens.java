package io.github.tilewright.examples.web.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import java.security.SecureRandom;

/** The unguessable names of tables and seats. */
final class Tokens {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Tokens() {}

  /** 80 bits, short enough for a link. Knowing it lets one watch, or take a free seat. */
  static String forTable() {
    return random(10);
  }

  /** 160 bits. Knowing it lets one play a seat. */
  static String forSeat() {
    return random(20);
  }

  /** Only this is kept, so that a copy of the database plays no seat. */
  static String hash(String token) {
    return Hashing.sha256().hashString(token, UTF_8).toString();
  }

  private static String random(int length) {
    byte[] bytes = new byte[length];
    RANDOM.nextBytes(bytes);
    return BaseEncoding.base32().lowerCase().encode(bytes);
  }
}
