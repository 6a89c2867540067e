/** The jqwik suites that any Tilewright game, lexicon, scorer or validator must pass. */
module io.github.tilewright.testkit {
  requires transitive io.github.tilewright.core;
  requires net.jqwik.api;

  exports io.github.tilewright.testkit;

  // jqwik calls the properties, which are not public.
  opens io.github.tilewright.testkit;
}
