package io.github.tilewright.english.build;

import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.dictionary.internal.PackedWords;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Compiles the lists from text to the form that loads in milliseconds. */
public final class Packer {
  private final File sources;
  private final File target;

  private Packer(File sources, File target) {
    this.sources = sources;
    this.target = target;
  }

  /** Takes the folder of text lists, and the folder for the packed ones. */
  public static void main(String[] args) throws IOException {
    Packer packer = new Packer(new File(args[0]), new File(args[1]));
    packer.pack("english-1");
    packer.pack("english-common-1");
    packer.pack("english-beginner-1");
    packer.pack("english-offensive-1");
    packer.pack("english-offensive-2");
  }

  private void pack(String name) throws IOException {
    File packed = new File(target, name + ".packed");
    if (packed.lastModified() > lastChange()) {
      return;
    }
    WordList words =
        WordList.of(Alphabet.english(), read(name)).withName(name).withLanguage(Locale.ENGLISH);
    // Half a file from an interrupted build must not pass for an up-to-date one.
    File draft = new File(target, name + ".draft");
    try (OutputStream out = Files.newOutputStream(draft.toPath())) {
      words.writePacked(out);
    }
    Files.move(draft.toPath(), packed.toPath(), StandardCopyOption.REPLACE_EXISTING);
  }

  private List<String> read(String name) throws IOException {
    List<String> words = new ArrayList<>();
    for (String line : Files.readAllLines(new File(sources, name + ".txt").toPath())) {
      if (line.isEmpty() || !line.chars().allMatch(c -> c >= 'a' && c <= 'z')) {
        throw new IOException(name + ".txt holds \"" + line + "\", which is not a to z");
      }
      words.add(line);
    }
    return words;
  }

  /** When the words last changed, or the code that lays them out. */
  private long lastChange() throws IOException {
    long last = Math.max(compiled(PackedWords.class), compiled(Packer.class));
    for (File source : Objects.requireNonNull(sources.listFiles(), sources + " is no folder")) {
      last = Math.max(last, source.lastModified());
    }
    return last;
  }

  private static long compiled(Class<?> type) throws IOException {
    return Objects.requireNonNull(type.getResource(type.getSimpleName() + ".class"))
        .openConnection()
        .getLastModified();
  }
}
