package io.github.tilewright.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.tilewright.bots.internal.English;
import io.github.tilewright.bots.internal.inkwell.Games;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.inkwell.Inkwell;
import io.github.tilewright.core.taketwo.TakeTwo;
import io.github.tilewright.dictionary.Alphabet;
import io.github.tilewright.dictionary.Lexicon;
import io.github.tilewright.dictionary.SearchableLexicon;
import io.github.tilewright.dictionary.Word;
import io.github.tilewright.dictionary.WordList;
import io.github.tilewright.scoring.TileSet;
import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VocabularyTest {
  private static final Inkwell STANDARD = Inkwell.standard();
  private static final WordList OFFENSIVE = English.offensive().orElseThrow();

  private static final List<Vocabulary> LONG_LIVED =
      List.of(
          Vocabulary.FULL,
          Vocabulary.BEGINNER,
          Vocabulary.FULL.without(list("mot")),
          Vocabulary.of(list("dog")),
          Vocabulary.of(new Sorted(Alphabet.english(), new TreeSet<>(Set.of("DOG")))));

  private static WordList list(String... words) {
    return WordList.of(Alphabet.english(), List.of(words));
  }

  private static List<String> words(Vocabulary vocabulary, Rules rules) {
    return vocabulary.wordsFor(rules).words().startingWith("").map(Word::toString).toList();
  }

  @Test
  void theFullOneLacksOnlyTheOffensiveWords() {
    assertThat(words(Vocabulary.FULL, STANDARD))
        .hasSize(WordList.load("english-1").size() - OFFENSIVE.size())
        .noneMatch(OFFENSIVE::contains);
  }

  @Test
  void theTiersAreNested() {
    Set<String> beginner = Set.copyOf(words(Vocabulary.BEGINNER, STANDARD));
    Set<String> common = Set.copyOf(words(Vocabulary.COMMON, STANDARD));
    assertThat(common.containsAll(beginner)).isTrue();
    assertThat(beginner).hasSizeBetween(5_000, common.size() / 2);
    assertThat(common).noneMatch(OFFENSIVE::contains);
  }

  @Test
  void keepsOnlyInoffensiveWordsThatTheLexiconAccepts() {
    Inkwell rules =
        Inkwell.builder().freePass(true).lexicon(Set.of("CAT", "DOG", "DICK")::contains).build();
    assertThat(words(Vocabulary.of(list("cat", "emu", "dick")), rules)).containsExactly("CAT");
    assertThat(words(Vocabulary.BEGINNER, rules)).containsExactly("CAT", "DOG");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Bots.of(rules, Level.EXPERT))
        .withMessageContaining("cannot be searched");
  }

  @Test
  void censorsEnglishAlone() {
    Inkwell german = Inkwell.builder().lexicon(list("dick", "brot", "hund", "katze")).build();
    Inkwell english = Inkwell.builder().lexicon(list("dick", "bread", "dog", "cat")).build();
    for (Vocabulary vocabulary : List.of(Vocabulary.FULL, Vocabulary.COMMON, Vocabulary.BEGINNER)) {
      assertThat(words(vocabulary, german)).contains("DICK");
      assertThat(words(vocabulary, english)).containsExactly("BREAD", "CAT", "DOG");
    }
  }

  @Test
  void believesAListThatSaysItsLanguage() {
    WordList german = list("dick", "brot", "hund", "katze").withLanguage(Locale.UK);
    assertThat(words(Vocabulary.FULL, Inkwell.builder().lexicon(german).build()))
        .doesNotContain("DICK");
    WordList english = list("dick", "bread", "dog", "cat").withLanguage(Locale.GERMAN);
    assertThat(words(Vocabulary.FULL, Inkwell.builder().lexicon(english).build())).contains("DICK");
  }

  @Test
  void playsTheTilesThatAListSpellsItsWordsWith() {
    TileSet tiles = TileSet.of("hu", "A:4:1 K:4:1 S:4:1 Z:4:4 [ZS]:4:8");
    WordList spelled = WordList.of(tiles.alphabet(), List.of("AZSK", "KAZS", "KA[ZS]"));
    BotOptions options = BotOptions.defaults().withVocabulary(Vocabulary.of(spelled));
    WordList lexicon = spelled.plus(WordList.of(tiles.alphabet(), List.of("SAS")));

    Inkwell inkwell = Inkwell.builder().tiles(tiles).lexicon(lexicon).build();
    var view = inkwell.position(2).rack(Seat.of(1), "K A Z S").build().view();
    Advisor advisor = Advisor.of(inkwell, options);
    Hint kazs = advisor.evaluate(view, view.parseMove(Seat.of(1), "write KA[Z]S"));
    assertThat(kazs.describe()).startsWith("Scores 8.");
    assertThat(advisor.risk(view, "AZSK").word().length()).isEqualTo(4);
    Inkwell ambiguous =
        inkwell.toBuilder().lexicon(spelled.filter(word -> word.toString().equals("KAZS"))).build();
    var game = ambiguous.position(2).rack(Seat.of(1), "K A Z S").build();
    assertThat(game.play(Games.choice(Level.GREEDY, game)).score(Seat.of(1)).total()).isEqualTo(8);

    Solver solver = Solver.of(TakeTwo.builder().tiles(tiles).lexicon(lexicon).build(), options);
    assertThat(solver.solve(tiles.parse("K A Z S")).isSolved()).isTrue();
    assertThat(solver.optimise(tiles.parse("K A Z S")).score().total()).isEqualTo(7);
  }

  @Test
  void theTiersOfAnotherLanguageAreItsShorterWords() {
    Inkwell rules = Inkwell.builder().lexicon(list("chien", "fromage", "bibliotheque")).build();
    assertThat(words(Vocabulary.BEGINNER, rules)).containsExactly("CHIEN");
    assertThat(words(Vocabulary.COMMON, rules)).containsExactly("CHIEN", "FROMAGE");
  }

  @ParameterizedTest
  @EnumSource
  void aBlockedWordIsPlayedOnlyWhenNothingElseIsLegal(Level level) {
    Inkwell rules = Inkwell.builder().lexicon(list("merde", "mer", "chien", "fromage")).build();
    Vocabulary polite = Vocabulary.FULL.without(Set.of("MERDE")::contains).without(list("chien"));
    assertThat(words(polite, rules)).containsExactly("FROMAGE", "MER");

    Vocabulary cheese = Vocabulary.of(list("fromage", "merde")).without(list("merde", "chien"));
    Bot bot = Bots.of(rules, level, BotOptions.defaults().withVocabulary(cheese));
    for (String[] rackAndMove : new String[][] {{"MERDE", "write MER"}, {"CHIEN", "write CHIEN"}}) {
      var view = rules.position(2).rack(Seat.of(1), rackAndMove[0]).build().view();
      assertThat(bot.choose(view, Seat.of(1)).map(view::formatMove)).contains(rackAndMove[1]);
    }
  }

  @Test
  void aBlockListLeavesEachLevelItsOwnVocabulary() {
    Inkwell rules = Inkwell.builder().lexicon(list("merde", "chien", "fromage")).build();
    BotOptions polite = BotOptions.defaults().withBlockList(list("merde"));
    SearchableLexicon few = polite.settingsFor(rules, Vocabulary.BEGINNER).known().words();
    assertThat(few).isEqualTo(list("chien"));
    assertThat(polite.withSeed(1).settingsFor(rules, Vocabulary.BEGINNER).known().words())
        .isSameAs(few);
    assertThat(polite.settingsFor(rules, Vocabulary.FULL).known().words())
        .isEqualTo(list("chien", "fromage"));
  }

  @Test
  void keepsNoLexiconAlive() {
    List<WeakReference<Lexicon>> used =
        List.of(
            useInEveryWay(list("chien", "fromage")),
            useInEveryWay(list("bread", "dog", "dick")),
            useInEveryWay(new Sorted(Alphabet.english(), new TreeSet<>(Set.of("CHIEN", "MOT")))),
            useInEveryWay(new Sorted(Alphabet.english(), new TreeSet<>(Set.of("CAT", "DOG")))));
    for (int tries = 0; tries < 5 && used.stream().anyMatch(ref -> ref.get() != null); tries++) {
      System.gc();
    }
    assertThat(used).allMatch(ref -> ref.get() == null);
  }

  private static WeakReference<Lexicon> useInEveryWay(Lexicon lexicon) {
    TakeTwo rules = TakeTwo.builder().lexicon(lexicon).build();
    for (Vocabulary vocabulary : LONG_LIVED) {
      Solver.of(rules, BotOptions.defaults().withSteps(10).withVocabulary(vocabulary))
          .solve(rules.tiles().parse("DOG"));
    }
    return new WeakReference<>(lexicon);
  }

  @Test
  void refusesAnotherAlphabet() {
    Vocabulary binary = Vocabulary.of(WordList.of(Alphabet.of("A", "B"), List.of("abba")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Advisor.of(STANDARD, BotOptions.defaults().withVocabulary(binary)))
        .withMessageContaining("alphabet");
  }

  record Sorted(Alphabet alphabet, NavigableSet<String> words) implements SearchableLexicon {
    @Override
    public boolean contains(String word) {
      return words.contains(word);
    }

    @Override
    public boolean hasPrefix(String prefix) {
      String next = words.ceiling(prefix);
      return next != null && next.startsWith(prefix);
    }
  }

  @ParameterizedTest
  @EnumSource
  void botsPlayOnAnySearchableLexiconAsOnAList(Level level) {
    WordList list = WordList.load("english-beginner-1").filter(word -> word.length() <= 4);
    Sorted own =
        new Sorted(list.alphabet(), new TreeSet<>(list.stream().map(Word::toString).toList()));
    for (Rules.Builder rules : List.of(Inkwell.builder().freePass(true), TakeTwo.builder())) {
      List<String> moves = play(rules.lexicon(own).build(), level);
      assertThat(moves).anyMatch(move -> move.matches("(write|lay) .*"));
      assertThat(moves).isEqualTo(play(rules.lexicon(list).build(), level));
    }
  }

  private static List<String> play(Rules rules, Level level) {
    Bot bot = Bots.of(rules, level, BotOptions.defaults().withSteps(30));
    GameState game = rules.deal(1, all -> Shuffle.seeded(1).arrange(all).subList(0, 15));
    List<String> moves = new ArrayList<>();
    while (!game.isOver()) {
      var move = bot.choose(game.view(), Seat.of(1)).orElseThrow();
      moves.add(game.view().formatMove(move));
      game = game.play(move);
    }
    return moves;
  }

  /** Is run by a class loader that lacks the English lists. */
  public static final class FrenchGame implements Supplier<String> {
    @Override
    public String get() {
      WordList words = WordList.of(Alphabet.english(), List.of("mot"));
      var game =
          Inkwell.builder().lexicon(words).build().position(2).rack(Seat.of(1), "MOT").build();
      var move = Bots.of(game.rules(), Level.BEGINNER).choose(game.view(), Seat.of(1));
      Hint hint = Advisor.of(game.rules()).hints(game.view(), Seat.of(1)).get(0);
      return English.offensive()
          + " "
          + game.view().formatMove(move.orElseThrow())
          + " "
          + hint.gain();
    }
  }

  @Test
  void needsNoEnglishLists() throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      if (!entry.matches(".*(dictionary.|tilewright-)english.*")) {
        path.add(Path.of(entry).toUri().toURL());
      }
    }
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (var loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      thread.setContextClassLoader(loader);
      Object game = loader.loadClass(FrenchGame.class.getName()).getConstructor().newInstance();
      assertThat(((Supplier<?>) game).get()).isEqualTo("Optional.empty write MOT 8");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }
}
