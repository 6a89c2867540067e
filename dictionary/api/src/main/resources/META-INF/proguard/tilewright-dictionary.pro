# ServiceLoader finds providers, an app's own included, by the names in META-INF/services.
-keep interface io.github.tilewright.dictionary.LexiconProvider
-keep class * implements io.github.tilewright.dictionary.LexiconProvider {
  public <init>();
}

# Enum sets and maps find the constants by reflection. This covers the modules built on this one too.
-keepclassmembers enum io.github.tilewright.** {
  public static **[] values();
}

# Jackson is optional. Where it is used, it finds toData() by its annotation, and calls it by
# reflection. This covers the modules built on this one too, and games made with their kit.
-dontwarn com.fasterxml.jackson.annotation.JsonValue
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault
-keepclassmembers class io.github.tilewright.** {
  @com.fasterxml.jackson.annotation.JsonValue <methods>;
}
