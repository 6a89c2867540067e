package io.github.tilewright.dictionary;

import io.github.tilewright.dictionary.internal.Dawg;

/** A prefix in a {@link WordList}: a node of its word graph. */
final class GraphPrefix extends Prefix {
  private final Alphabet alphabet;
  private final Dawg dawg;
  private final int node;

  GraphPrefix(Alphabet alphabet, Dawg dawg) {
    this.alphabet = alphabet;
    this.dawg = dawg;
    this.node = dawg.root();
  }

  private GraphPrefix(GraphPrefix shorter, int letter) {
    super(shorter, letter);
    this.alphabet = shorter.alphabet;
    this.dawg = shorter.dawg;
    this.node = dawg.child(shorter.node, letter);
  }

  @Override
  public boolean isWord() {
    return Dawg.endsWord(node);
  }

  @Override
  Alphabet alphabet() {
    return alphabet;
  }

  @Override
  long nextAmong(long letters) {
    return dawg.lettersAfter(node) & letters;
  }

  @Override
  Prefix child(int letter) {
    return new GraphPrefix(this, letter);
  }
}
