package io.github.tilewright.dictionary.internal.reader;

import io.github.tilewright.dictionary.internal.Dawg;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.ReadOptions;
import io.github.tilewright.dictionary.reading.ReadReport;
import io.github.tilewright.dictionary.reading.WordListException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a word list in any form that people have. */
public final class WordListReader {
  private static final Logger LOG = LoggerFactory.getLogger(WordListReader.class);

  private final Speller speller;
  private final ReadOptions options;

  public record Result(Dawg words, ReadReport report) {}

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
      return read(in);
    }
  }

  public Result read(InputStream in) throws IOException {
    try {
      Result result = parse(in);
      LOG.debug("Read a word list: {}", result.report());
      return result;
    } catch (ZipException | EOFException e) {
      throw withCause(new WordListException("the file is damaged or cut short"), e);
    } catch (OutOfMemoryError e) {
      // All that filled the heap was parse's own, and is garbage by now.
      throw withCause(
          new WordListException("the list needs more memory than this JVM has; raise -Xmx"), e);
    }
  }

  private Result parse(InputStream in) throws IOException {
    Decoder decoder =
        new Decoder(Bytes.unpack(in), options.encoding(), String.join("", speller.letters()));
    Cursor cursor = new Cursor(decoder);
    Tally tally = new Tally(speller, options);
    skipTitles(cursor, options.skipLines().orElse(0), tally);
    Sample sample = cursor.sample(/* guessTitles= */ !options.skipLines().isPresent());
    Layout layout = Layouts.choose(sample, options, tally);
    skipTitles(cursor, layout.firstLine() - 1, tally);
    layout.read(cursor, tally);
    if (decoder.isGuess()) {
      tally.warn(
          "the file is not UTF-8, so it was read as "
              + decoder.encoding()
              + "; if that is wrong, set the encoding option");
    }
    return tally.finish(layout, decoder.encoding());
  }

  private static void skipTitles(Cursor cursor, int lastLine, Tally tally) throws IOException {
    for (int number = cursor.line(); number <= lastLine; number++) {
      String line = cursor.readLine();
      if (line == null) {
        return;
      }
      if (!Shapes.isNothing(Text.trim(line))) {
        tally.skip(Reason.TITLE, number, Text.trim(line));
      }
    }
  }

  private static WordListException withCause(WordListException refusal, Throwable cause) {
    refusal.initCause(cause);
    return refusal;
  }
}
