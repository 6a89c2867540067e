package io.github.tilewright.dictionary.internal.reader;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.PackedWords;
import io.github.tilewright.dictionary.internal.Speller;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Reads a word list in any form that people have. */
public final class WordListReader {
  private final Speller speller;
  private final ReadOptions options;

  /**
   * What a file held.
   *
   * @param language a tag, or empty
   * @param fingerprint if the file stores one
   * @param formerWords what Tilewright 1.1 made of the file, if that may differ
   */
  public record Result(
      String name,
      String language,
      Dawg words,
      @Nullable String fingerprint,
      @Nullable Dawg formerWords,
      ReadReport report) {}

  public WordListReader(Speller speller, ReadOptions options) {
    this.speller = speller;
    this.options = options;
  }

  public Result read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new WordListException("this is a folder, not a word list");
    }
    if (Files.size(file) > Limits.BYTES) {
      throw Limits.tooLarge();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, Text.nameOf(file));
    }
  }

  public Result read(InputStream in, String fileName) throws IOException {
    try {
      Result result = parse(Bytes.unpack(in), fileName);
      LoggerFactory.getLogger(WordListReader.class).debug("Read a word list: {}", result.report());
      return result;
    } catch (PackedWords.UnreadableException e) {
      throw withCause(new WordListException(String.valueOf(e.getMessage())), e);
    } catch (ZipException | EOFException e) {
      throw withCause(new WordListException("the file is damaged or cut short"), e);
    } catch (OutOfMemoryError e) {
      // What parse allocated is garbage by now, so there is memory for this exception.
      throw withCause(
          new WordListException("the list needs more memory than this JVM has; raise -Xmx"), e);
    }
  }

  private Result parse(BufferedInputStream in, String fileName) throws IOException {
    String head = Bytes.head(in);
    Form form = options.form().orElse(null);
    if (form == Form.PACKED || head.startsWith(PackedWords.MARK)) {
      return readPacked(in);
    }
    if (form == null || form == Form.KWG) {
      OtherFormats.refuseKwgRelatives(fileName);
    }
    String name = options.name().orElse(fileName);
    Tally tally = new Tally(speller, options);
    // A KWG file has no signature, but unlike text it has a zero among its first bytes.
    boolean namedKwg = OtherFormats.hasExtension(fileName, "kwg") && head.indexOf(0) >= 0;
    if (form == Form.KWG || (form == null && namedKwg)) {
      Kwg.read(in, speller.letters(), tally);
      return tally.finish(name, Form.KWG, "KWG", UTF_8);
    }
    OtherFormats.refuseDocuments(head);
    Decoder decoder = new Decoder(in, options.encoding(), String.join("", speller.letters()));
    Layout layout = readText(new Cursor(decoder), tally);
    decoder.warning().ifPresent(tally::warn);
    return tally.finish(name, layout.form(), layout.description(), decoder.encoding());
  }

  private Layout readText(Cursor cursor, Tally tally) throws IOException {
    int titles = options.skipLines().orElse(0);
    for (int number = 1; number <= titles && cursor.hasNext(); number++) {
      String line = Text.trim(String.valueOf(cursor.readLine()));
      if (!Shapes.isNothing(line)) {
        tally.skip(Reason.TITLE, number, line);
      }
    }
    Sample sample = cursor.sample(/* guessTitles= */ !options.skipLines().isPresent());
    Layout layout = Layouts.choose(sample, options, tally);
    Headings.account(sample.above(layout.firstLine()), layout, tally);
    while (cursor.line() < layout.firstLine() && cursor.hasNext()) {
      cursor.readLine();
    }
    layout.read(cursor, tally);
    if (!options.form().isPresent() && layout instanceof LineLayout) {
      OtherFormats.refuseHunspell(sample, tally.withAffixFlags(), tally.entries());
    }
    return layout;
  }

  /** Reads a packed list. It is the only form that the JavaScript build includes. */
  public Result readPacked(InputStream in) throws IOException {
    PackedWords packed = PackedWords.read(in);
    if (!packed.letters().equals(speller.letters())) {
      throw new WordListException(
          "this list was packed for another alphabet, "
              + Text.quote(String.join("", packed.letters()))
              + "; read it in that one, or pack it again from its text");
    }
    int size = packed.words().size();
    if (size > Limits.ENTRIES) {
      throw Limits.tooManyEntries();
    }
    ReadReport report =
        new Report(
            Form.PACKED,
            "packed",
            UTF_8,
            size,
            /* repeats= */ 0,
            ImmutableList.of(),
            ImmutableList.of(),
            Optional.empty());
    return new Result(
        options.name().orElse(packed.name()),
        packed.language(),
        packed.words(),
        packed.fingerprint(),
        /* formerWords= */ null,
        report);
  }

  private static WordListException withCause(WordListException refusal, Throwable cause) {
    refusal.initCause(cause);
    return refusal;
  }
}
