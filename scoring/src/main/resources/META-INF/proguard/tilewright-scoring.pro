# Jackson is optional. Where it is used, it finds toData() by its annotation, and calls it by
# reflection. This covers the modules built on this one too, and games made with their kit.
-dontwarn com.fasterxml.jackson.annotation.JsonValue
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault
-keepclassmembers class io.github.tilewright.** {
  @com.fasterxml.jackson.annotation.JsonValue <methods>;
}
