package io.github.tilewright.examples.benchmarks;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes a copy of the running jar with another version of the library inside. Both versions then
 * run the same benchmarks on the same Guava, and load their classes from jars of the same shape.
 */
final class Baseline {
  private static final List<String> NEEDED =
      List.of(
          "io/github/tilewright/dictionary",
          "io/github/tilewright/english",
          "io/github/tilewright/scoring",
          "io/github/tilewright/core");

  private Baseline() {}

  static void write(Path copy, List<Path> jars) throws IOException {
    Files.copy(Lab.ownJar(), copy);
    try (FileSystem target = FileSystems.newFileSystem(copy)) {
      for (Path file : libraryFiles(target)) {
        Files.delete(file);
      }
      for (Path jar : jars) {
        copyLibrary(jar, target);
      }
      List<Path> copied = libraryFiles(target);
      for (String folder : NEEDED) {
        if (copied.stream().noneMatch(file -> file.startsWith("/" + folder))) {
          throw new IllegalArgumentException("no jar of --baseline holds " + folder);
        }
      }
    }
  }

  private static void copyLibrary(Path jar, FileSystem target) {
    try (FileSystem source = FileSystems.newFileSystem(jar)) {
      for (Path file : libraryFiles(source)) {
        Path copy = target.getPath(file.toString());
        Files.createDirectories(requireNonNull(copy.getParent()));
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException | ProviderNotFoundException e) {
      throw new IllegalArgumentException(
          "cannot read " + jar + ": " + (Files.exists(jar) ? "not a jar" : "no such file"), e);
    }
  }

  private static List<Path> libraryFiles(FileSystem jar) throws IOException {
    try (Stream<Path> files = Files.walk(jar.getPath("/"))) {
      return files
          .filter(Files::isRegularFile)
          .filter(file -> file.toString().contains("tilewright"))
          .filter(file -> !file.toString().contains("benchmarks"))
          .toList();
    }
  }
}
