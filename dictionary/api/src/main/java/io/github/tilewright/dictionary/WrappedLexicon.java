package io.github.tilewright.dictionary;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Another lexicon's words, under a new name or behind a cache. */
class WrappedLexicon implements Lexicon {
  private final String name;
  private final Lexicon lexicon;
  private final Predicate<String> contains;

  private WrappedLexicon(String name, Lexicon lexicon, UnaryOperator<Predicate<String>> wrap) {
    this.name = name;
    this.lexicon = lexicon;
    this.contains = wrap.apply(lexicon::contains);
  }

  static Lexicon named(String name, Lexicon lexicon) {
    return of(name, lexicon, UnaryOperator.identity());
  }

  static Lexicon cached(Lexicon lexicon, int size) {
    checkArgument(size > 0, "a cache holds at least one answer, not %s", size);
    return lexicon instanceof WordList
        ? lexicon
        : of(lexicon.name(), lexicon, question -> remembering(question, size));
  }

  private static Lexicon of(String name, Lexicon lexicon, UnaryOperator<Predicate<String>> wrap) {
    return lexicon instanceof SearchableLexicon searchable
        ? new Searchable(name, searchable, wrap)
        : new WrappedLexicon(name, lexicon, wrap);
  }

  private static Predicate<String> remembering(Predicate<String> question, int size) {
    Cache<String, Boolean> answers = CacheBuilder.newBuilder().maximumSize(size).build();
    // A loading cache would wrap the lexicon's exceptions, which must reach the caller as they are.
    return text -> {
      Boolean answer = answers.getIfPresent(text);
      if (answer == null) {
        answer = question.test(text);
        answers.put(text, answer);
      }
      return answer;
    };
  }

  @Override
  public boolean contains(String word) {
    return contains.test(word);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Optional<String> fingerprint() {
    return lexicon.fingerprint();
  }

  @Override
  public void prepare() {
    lexicon.prepare();
  }

  private static final class Searchable extends WrappedLexicon implements SearchableLexicon {
    private final Alphabet alphabet;
    private final Predicate<String> hasPrefix;

    Searchable(String name, SearchableLexicon lexicon, UnaryOperator<Predicate<String>> wrap) {
      super(name, lexicon, wrap);
      this.alphabet = lexicon.alphabet();
      this.hasPrefix = wrap.apply(lexicon::hasPrefix);
    }

    @Override
    public Alphabet alphabet() {
      return alphabet;
    }

    @Override
    public boolean hasPrefix(String prefix) {
      return hasPrefix.test(prefix);
    }
  }
}
