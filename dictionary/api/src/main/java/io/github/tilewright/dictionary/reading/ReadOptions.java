package io.github.tilewright.dictionary.reading;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.tilewright.dictionary.internal.Text;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Overrides the guesses of {@code WordList.read}. Whatever is not set is still guessed. Options are
 * immutable; a builder is not thread-safe.
 *
 * <pre>{@code
 * ReadOptions options = ReadOptions.builder().column("Spelling").dropNames(true).build();
 * }</pre>
 */
public final class ReadOptions {
  private final @Nullable String name;
  private final @Nullable Form form;
  private final @Nullable Charset encoding;
  private final @Nullable String column;
  private final @Nullable Character separator;
  private final @Nullable Integer skipLines;
  private final boolean dropNames;
  private final IntConsumer progress;
  private final @Nullable BiConsumer<String, String> definitions;

  private ReadOptions(Builder builder) {
    name = builder.name;
    form = builder.form;
    encoding = builder.encoding;
    column = builder.column;
    separator = builder.separator;
    skipLines = builder.skipLines;
    dropNames = builder.dropNames;
    progress = builder.progress;
    definitions = builder.definitions;
  }

  /** Guesses everything, and keeps names. */
  public static ReadOptions defaults() {
    return builder().build();
  }

  /** Starts from the {@link #defaults}. */
  public static Builder builder() {
    return new Builder();
  }

  /** See {@link Builder#name}. */
  public Optional<String> name() {
    return Optional.ofNullable(name);
  }

  /** See {@link Builder#form}. */
  public Optional<Form> form() {
    return Optional.ofNullable(form);
  }

  /** See {@link Builder#encoding}. */
  public Optional<Charset> encoding() {
    return Optional.ofNullable(encoding);
  }

  /** See {@link Builder#column}. */
  public Optional<String> column() {
    return Optional.ofNullable(column);
  }

  /** See {@link Builder#separator}. */
  public Optional<Character> separator() {
    return Optional.ofNullable(separator);
  }

  /** See {@link Builder#skipLines}. */
  public Optional<Integer> skipLines() {
    return Optional.ofNullable(skipLines);
  }

  /** See {@link Builder#dropNames}. */
  public boolean dropNames() {
    return dropNames;
  }

  /** See {@link Builder#progress}. */
  public IntConsumer progress() {
    return progress;
  }

  /** See {@link Builder#definitions}. */
  public Optional<BiConsumer<String, String>> definitions() {
    return Optional.ofNullable(definitions);
  }

  /** Builds options. A value that makes no sense throws {@link IllegalArgumentException}. */
  public static final class Builder {
    private @Nullable String name;
    private @Nullable Form form;
    private @Nullable Charset encoding;
    private @Nullable String column;
    private @Nullable Character separator;
    private @Nullable Integer skipLines;
    private boolean dropNames;
    private IntConsumer progress = entries -> {};
    private @Nullable BiConsumer<String, String> definitions;

    private Builder() {}

    /**
     * The list's name, one word. Otherwise it is its file's, a packed list's own, or {@code custom}
     * for a stream.
     */
    public Builder name(String name) {
      this.name = Text.checkName("a word list", name);
      return this;
    }

    /** How the words are laid out. */
    public Builder form(Form form) {
      this.form = requireNonNull(form);
      return this;
    }

    /** The encoding of the text. */
    public Builder encoding(Charset encoding) {
      this.encoding = requireNonNull(encoding);
      return this;
    }

    /**
     * The column of a table that holds the words: its heading, or its number from {@code "1"}. In
     * JSON, the key that they come under.
     */
    public Builder column(String column) {
      checkArgument(
          !column.trim().matches("(0*|-[0-9]+)"), "a column is a heading, or a number from 1");
      this.column = column.trim();
      return this;
    }

    /** What stands between the cells of a table, or between inline words. */
    public Builder separator(char separator) {
      checkArgument(
          !Character.isLetterOrDigit(separator) && "\"\r\n".indexOf(separator) < 0,
          "%s cannot be a separator",
          Text.quote(String.valueOf(separator)));
      this.separator = separator;
      return this;
    }

    /** How many lines at the top are a title, exactly. With 0, the first line is never one. */
    public Builder skipLines(int count) {
      checkArgument(count >= 0, "cannot skip %s lines", count);
      this.skipLines = count;
      return this;
    }

    /** Whether to skip every entry that holds a capital, as names and abbreviations do. */
    public Builder dropNames(boolean drop) {
      this.dropNames = drop;
      return this;
    }

    /** Told the number of entries so far after each 100,000, on the thread that reads. */
    public Builder progress(IntConsumer entriesSoFar) {
      this.progress = requireNonNull(entriesSoFar);
      return this;
    }

    /**
     * Told each word that has a definition, and that definition, on the thread that reads. The word
     * is written as a lexicon is asked for it: {@code CAFE}. A word with several definitions comes
     * once for each, in the file's order. The list itself keeps none.
     */
    public Builder definitions(BiConsumer<String, String> wordAndDefinition) {
      this.definitions = requireNonNull(wordAndDefinition);
      return this;
    }

    /** The finished options. */
    public ReadOptions build() {
      checkArgument(
          column == null || form == null || form == Form.TABLE, "only a table has columns");
      checkArgument(
          separator == null || form == null || form == Form.TABLE || form == Form.INLINE,
          "only a table or an inline list has a separator");
      return new ReadOptions(this);
    }
  }
}
