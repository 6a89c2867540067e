package io.github.tilewright.examples.cli;

import com.google.common.collect.ListMultimap;
import io.github.tilewright.bots.Level;
import io.github.tilewright.core.Game;
import io.github.tilewright.core.GameState;
import io.github.tilewright.core.NotationException;
import io.github.tilewright.core.Rules;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.record.GameRecord;
import io.github.tilewright.examples.cli.adapter.Adapter;
import io.github.tilewright.examples.cli.options.GameOption;
import io.github.tilewright.examples.cli.options.RuleOptions;
import io.github.tilewright.examples.cli.options.SearchOptions;
import io.github.tilewright.examples.cli.options.Thinking;
import io.github.tilewright.examples.cli.play.Dialogue;
import io.github.tilewright.examples.cli.play.Pace;
import io.github.tilewright.examples.cli.play.Players;
import io.github.tilewright.examples.cli.play.SaveFile;
import io.github.tilewright.examples.cli.play.SaveFolder;
import io.github.tilewright.examples.cli.play.Session;
import io.github.tilewright.examples.cli.terminal.Terminal;
import io.github.tilewright.examples.options.Failure;
import io.github.tilewright.examples.options.LanguageOptions;
import io.github.tilewright.live.LiveGame;
import io.github.tilewright.live.TimeControl;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Play in this terminal, against bots or people.",
    footer = "%nDuring a game, type /help.")
final class PlayCommand implements Task {
  @Mixin GameOption game = new GameOption();

  @Option(
      names = "--players",
      paramLabel = "N|NAMES",
      order = 2,
      description = "The people at this keyboard: a number, or names such as Ada,Grace.")
  @Nullable String people;

  @Option(
      names = {"--bot", "--bots"},
      paramLabel = "BOT",
      split = ",",
      order = 3,
      description = {
        "Opponents: beginner, greedy, lookahead, expert or none. Except at Take Two, one"
            + " person gets beginner by default."
      })
  List<String> bots = new ArrayList<>();

  @Option(
      names = "--clock",
      paramLabel = "CONTROL",
      order = 4,
      description =
          "Play with clocks: 5m+2s (a bank and its increment), 30s/move, forfeit:3 (at the third"
              + " idle move in a row) or 10m/game. Join several with commas.")
  @Nullable String clock;

  @Option(
      names = "--pace",
      paramLabel = "SECONDS",
      order = 5,
      description =
          "The time between flips in Anagrams (default: 5), or between a bot's calls in Take"
              + " Two (default: its level's own).")
  @Nullable Integer pace;

  @Option(
      names = "--untimed",
      order = 6,
      description =
          "No clock. In Take Two the bots call only when you are stuck; in Anagrams, Enter"
              + " moves the game on.")
  boolean untimed;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      order = 10,
      description = "Where to save (default: a new file in ~/.local/state/tilewright).")
  @Nullable Path save;

  @Option(names = "--overwrite", order = 11, description = "Let --save replace a file.")
  boolean overwrite;

  @Option(
      names = "--resume",
      paramLabel = "FILE",
      arity = "0..1",
      order = 12,
      description = "Go on with a saved game: this one, or the latest in the default folder.")
  @Nullable String resume;

  @Mixin RuleOptions houseRules = new RuleOptions();
  @Mixin SearchOptions search = new SearchOptions("300ms");
  @Mixin final RecordOptions records;

  private final LanguageOptions language;
  private final Terminal terminal;

  PlayCommand(Terminal terminal) {
    this.terminal = terminal;
    records = new RecordOptions(terminal);
    language = records.language;
  }

  @Override
  public String moreHelp() {
    return RuleOptions.describe(game.candidates(), each -> Adapters.of(each).rulesForPeople());
  }

  @Override
  public int run() {
    Failure.require(
        pace == null || pace >= 1, "--pace is 1 second or more; for no hurry, use --untimed");
    Failure.require(
        resume != null || !records.otherLexicon, "--allow-other-lexicon goes with --resume");
    ListMultimap<String, String> definitions = language.keepDefinitions();
    long luck = search.chosenSeed().orElseGet(new SplittableRandom()::nextLong);
    Optional<SaveFile> saved = Optional.ofNullable(resume).map(this::savedGame);
    GameRecord<GameState> record =
        saved.map(SaveFile::path).map(records::read).orElseGet(this::deal);
    Game played = record.state().rules().definition();
    Failure.require(
        game.named().orElse(played).equals(played), "that is a game of " + played.name());
    Adapters.of(played).checkPlayers(record);

    Thinking thinking = search.thinking(record.state().rules(), terminal);
    boolean clocked = clock != null || LiveGame.hasClock(record.toText());
    Failure.require(!clocked || !untimed, "a game with clocks cannot be --untimed");
    Pace speed = new Pace(Optional.ofNullable(pace).map(Duration::ofSeconds), untimed);
    Session.Settings settings = new Session.Settings(thinking, luck, speed, clocked, definitions);
    LiveGame live =
        saved
            .flatMap(file -> savedClocks(file.path(), record))
            .orElseGet(() -> Failure.checked(() -> startClocks(record, speed)));
    SaveFile file = saveFile(saved, played, settings.textOf(live));
    Session session = new Session(live, file, settings, terminal);
    if (terminal.isInteractive() && !language.hasWords()) {
      terminal.println(terminal.style().faint(NoticesCommand.credits()) + "\n");
    }
    if (!playSafely(Adapters.of(played).dialogue(session), session)) {
      return Failure.FAILED;
    }
    session.sayGoodbye(language.hasWords() ? ", with the same --words" : "");
    return 0;
  }

  /** Closes the file however play ends, be it by Ctrl-C or a fault, and says if all is saved. */
  private static boolean playSafely(Dialogue dialogue, Session session) {
    Runtime.getRuntime().addShutdownHook(new Thread(session::close));
    try {
      dialogue.run();
      return session.close();
    } finally {
      session.close();
    }
  }

  private SaveFile savedGame(String name) {
    Failure.require(
        people == null && bots.isEmpty() && !houseRules.isUsed(),
        "a saved game has its own players and rules");
    Path file = name.isEmpty() ? new SaveFolder(terminal).latest(game.named()) : Path.of(name);
    Failure.require(Files.isRegularFile(file), file + ": no such file");
    return SaveFile.open(file, terminal);
  }

  private Optional<LiveGame> savedClocks(Path file, GameRecord<?> record) {
    String text = record.toText();
    if (!LiveGame.hasClock(text)) {
      return Optional.empty();
    }
    Failure.require(clock == null, "this saved game has its own clock");
    try {
      LiveGame saved = LiveGame.parse(text, records.reader());
      // Nobody is charged for the time since the game was saved.
      return Optional.of(saved.pause(saved.lastChange()).resume(terminal.now()));
    } catch (NotationException e) {
      throw Failure.of(file + ": unreadable at line " + e.line() + ": " + e.reason());
    }
  }

  private LiveGame startClocks(GameRecord<?> record, Pace speed) {
    try {
      TimeControl asked = clock == null ? TimeControl.none() : TimeControl.parse(clock);
      return LiveGame.start(record, Adapters.of(record).paced(asked, speed), terminal.now());
    } catch (NotationException e) {
      throw Failure.wrongCall("--clock: " + e.reason());
    }
  }

  private GameRecord<GameState> deal() {
    Game chosen = game.orUsual();
    Adapter adapter = Adapters.of(chosen);
    List<String> asked = Players.names(people, bots);
    Rules.Builder builder = chosen.builder();
    adapter.rulesForPeople().forEach(builder::houseRule);
    Rules rules = language.build(houseRules.applyTo(builder), terminal);
    boolean alone = bots.isEmpty() && asked.size() == 1;
    List<String> names =
        alone && Failure.checked(() -> adapter.offersARival(rules))
            ? Players.names(people, List.of(Level.BEGINNER.toString()))
            : asked;
    Shuffle shuffle = search.chosenSeed().map(Shuffle::seeded).orElseGet(Shuffle::secure);
    return Failure.checked(() -> Players.seated(rules.deal(names.size(), shuffle), names));
  }

  private SaveFile saveFile(Optional<SaveFile> saved, Game played, String text) {
    if (saved.isPresent() && (save == null || save.equals(saved.get().path()))) {
      return saved.get();
    }
    if (save == null) {
      return new SaveFolder(terminal).newFile(played, text);
    }
    Failure.require(
        overwrite || !Files.exists(save),
        save + " exists: go on with it by --resume FILE, or replace it with --overwrite");
    return SaveFile.create(save, text, overwrite, terminal);
  }
}
