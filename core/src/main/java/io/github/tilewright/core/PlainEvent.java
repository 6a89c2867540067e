package io.github.tilewright.core;

/** An event with no type of its own. */
record PlainEvent(Phrase phrase) implements PhrasedEvent {}
