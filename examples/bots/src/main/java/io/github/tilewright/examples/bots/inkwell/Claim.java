package io.github.tilewright.examples.bots.inkwell;

/** A word on the page of a {@link Position}, with the index of its owner's seat. */
record Claim(Entry entry, int owner, int flourishes, int worth) {
  static Claim of(Entry entry, int owner, int flourishes) {
    return new Claim(entry, owner, flourishes, entry.worth(flourishes));
  }
}
