package io.github.tilewright.js.standins;

import org.teavm.jso.JSBody;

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
    return normalizeNatively(text.toString(), form.name());
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalizeNatively(String text, String form);
}
