package io.github.tilewright.dictionary.internal;

/** No provider offers a name. It has a class so that it is told from a provider's own exception. */
public final class UnknownLexiconException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public UnknownLexiconException(String message) {
    super(message);
  }
}
