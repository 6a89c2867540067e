# The lists are resources beside this class, so it must stay in its package.
-keep class io.github.tilewright.english.EnglishProvider {
  public <init>();
}
