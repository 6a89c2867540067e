/** The bundled English word lists, which {@code Lexicon.load} finds by name. */
module io.github.tilewright.english {
  requires io.github.tilewright.dictionary;

  // Javadoc needs a package to describe; nothing but the provider is public in it.
  exports io.github.tilewright.english;

  provides io.github.tilewright.dictionary.LexiconProvider with
      io.github.tilewright.english.EnglishProvider;
}
