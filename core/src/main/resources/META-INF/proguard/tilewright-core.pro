# ServiceLoader finds games, an app's own included, by the names in META-INF/services.
-keep interface io.github.tilewright.core.Game
-keep class * implements io.github.tilewright.core.Game {
  public <init>();
}
