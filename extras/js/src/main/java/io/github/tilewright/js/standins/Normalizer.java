package io.github.tilewright.js.standins;

/** Stands in for {@link java.text.Normalizer}, with JavaScript's own {@code normalize}. */
final class Normalizer {
  enum Form {
    NFD,
    NFC,
    NFKD,
    NFKC
  }

  private Normalizer() {}

  public static String normalize(CharSequence text, Form form) {
    return Platform.normalize(text.toString(), form.name());
  }
}
