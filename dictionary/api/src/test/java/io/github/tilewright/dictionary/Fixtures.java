package io.github.tilewright.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Short ways to make and read lists. */
final class Fixtures {
  static final Alphabet ENGLISH = Alphabet.english();
  static final Alphabet SPANISH =
      alphabet("A B C CH D E F G H I J L LL M N Ñ O P Q R RR S T U V X Y Z");
  static final Alphabet POLISH =
      alphabet("A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż");
  static final Alphabet TURKISH =
      alphabet("A B C Ç D E F G Ğ H I İ J K L M N O Ö P R S Ş T U Ü V Y Z");

  private Fixtures() {}

  static Alphabet alphabet(String letters) {
    return Alphabet.of(letters.split(" "));
  }

  static WordList list(String words) {
    return WordList.of(ENGLISH, List.of(words.split(" ")));
  }

  static WordList read(String text) throws IOException {
    return read(text, ReadOptions.builder());
  }

  static WordList read(String text, ReadOptions.Builder options) throws IOException {
    return WordList.read(new ByteArrayInputStream(text.getBytes(UTF_8)), ENGLISH, options.build());
  }

  static WordList read(String text, Alphabet alphabet) throws IOException {
    return read(text.getBytes(UTF_8), alphabet);
  }

  static WordList read(byte[] bytes, Alphabet alphabet) throws IOException {
    return WordList.read(new ByteArrayInputStream(bytes), alphabet);
  }

  static Path resource(String name) {
    return Path.of(URI.create(Fixtures.class.getResource("/" + name).toString()));
  }

  static byte[] packed(WordList list) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    list.writePacked(out);
    return out.toByteArray();
  }

  static ReadReport report(WordList list) {
    return list.report().orElseThrow();
  }

  static String text(Iterable<Word> words) {
    return Text.join(" ", words);
  }

  static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }
}
