package io.github.tilewright.bots.internal.inkwell;

/** A word on the page of a {@link Position}, with the index of its owner's seat. */
record OwnedWord(CachedWord cached, int owner, int flourishes, int worth) {
  static OwnedWord of(CachedWord cached, int owner, int flourishes) {
    return new OwnedWord(cached, owner, flourishes, cached.worth(flourishes));
  }

  String text() {
    return cached.word().toString();
  }
}
