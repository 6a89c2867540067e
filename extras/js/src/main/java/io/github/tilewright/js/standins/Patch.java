package io.github.tilewright.js.standins;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a static method as the body of the method with the same name in another class. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Patch {
  /** The name of the class that gets the method. */
  String of();

  /** Whether that method is static. If not, the patch's first parameter is the receiver. */
  boolean isStatic() default false;
}
