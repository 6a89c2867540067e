package io.github.tilewright.dictionary.internal;

/**
 * Thrown when no provider offers the requested name. It has its own class so that callers can tell
 * it from an exception thrown by a provider.
 */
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
