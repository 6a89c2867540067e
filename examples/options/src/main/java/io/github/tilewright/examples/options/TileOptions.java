package io.github.tilewright.examples.options;

import com.google.common.base.Ascii;
import io.github.tilewright.scoring.TileSet;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import picocli.CommandLine.Option;

/** Chooses a tile set. */
public final class TileOptions {
  @Option(
      names = "--tiles",
      paramLabel = "NAME|FILE",
      order = 81,
      completionCandidates = Names.class,
      description = {
        "The tile set, unless a record names its own: a CSV file, or ${COMPLETION-CANDIDATES}."
      })
  String source = "english";

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return TileSet.names().iterator();
    }
  }

  /** The set. A built-in name wins over a file, since word lists are often called "french" too. */
  public TileSet read(Notes notes) {
    if (TileSet.names().contains(Ascii.toLowerCase(source))) {
      return TileSet.named(source);
    }
    try {
      return TileSet.read(Path.of(source), warning -> notes.warn(source + ": " + warning));
    } catch (NoSuchFileException e) {
      throw Failure.wrongCall(
          source + " is neither a file nor a tile set: " + String.join(", ", TileSet.names()));
    } catch (IOException e) {
      throw Failure.wrongCall(source + ": " + Failure.describe(e));
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall(source + ": " + e.getMessage());
    }
  }
}
