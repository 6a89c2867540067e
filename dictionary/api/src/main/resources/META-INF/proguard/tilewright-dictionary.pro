# ServiceLoader finds providers, an app's own included, by the names in META-INF/services.
-keep interface io.github.tilewright.dictionary.LexiconProvider
-keep class * implements io.github.tilewright.dictionary.LexiconProvider {
  public <init>();
}

# Enum sets and maps find the constants by reflection. This covers the modules built on this one too.
-keepclassmembers enum io.github.tilewright.** {
  public static **[] values();
}
