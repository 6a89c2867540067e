package io.github.tilewright.js.compiler;

import io.github.tilewright.js.standins.Patches;
import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile the stand-in of the same simple name in place of each of these classes. */
public final class StandInPolicy implements SubstitutionPolicy {
  private static final List<String> REPLACED =
      List.of(
          "com.google.common.cache.CacheBuilder",
          "com.google.common.cache.Cache",
          "java.security.MessageDigest",
          "java.text.Normalizer",
          "java.util.SplittableRandom",
          "java.util.StringJoiner",
          "org.slf4j.LoggerFactory");

  @Override
  public void contribute(SubstitutionSink sink) {
    for (String original : REPLACED) {
      sink.selectClasses(name -> name.equals(original) || name.startsWith(original + "$"))
          .replacePackage(
              original.substring(0, original.lastIndexOf('.')), Patches.class.getPackageName());
    }
  }
}
