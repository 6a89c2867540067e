package io.github.tilewright.dictionary.internal;

/** No provider offers a name. It has a class so that it is told from a provider's own exception. */
public final class UnknownLexiconException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  private UnknownLexiconException(String message) {
    super(message);
  }

  /** Returning the supertype keeps the verifier from loading this class at every start. */
  public static IllegalArgumentException of(String message) {
    return new UnknownLexiconException(message);
  }
}
