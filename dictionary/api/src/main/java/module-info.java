/** Letters, words, and the lexicons that judge them. It knows nothing of tiles or games. */
@SuppressWarnings("module") // The modules named in the qualified export are built later.
module io.github.tilewright.dictionary {
  requires static transitive org.jspecify;
  requires static com.fasterxml.jackson.annotation;
  requires com.google.common;
  requires org.slf4j;

  exports io.github.tilewright.dictionary;
  exports io.github.tilewright.dictionary.reading;
  exports io.github.tilewright.dictionary.internal to
      io.github.tilewright.english,
      io.github.tilewright.scoring,
      io.github.tilewright.core;

  uses io.github.tilewright.dictionary.LexiconProvider;
}
