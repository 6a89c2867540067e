module org.example.consumer {
  requires io.github.tilewright.bots;
  requires io.github.tilewright.core;

  provides io.github.tilewright.dictionary.LexiconProvider with
      org.example.consumer.OwnWords;
}
