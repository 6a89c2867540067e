module org.example.consumer {
  requires io.github.tilewright.bots;
  requires io.github.tilewright.core;
  requires io.github.tilewright.live;

  provides io.github.tilewright.dictionary.LexiconProvider with
      org.example.consumer.OwnWords;
}
