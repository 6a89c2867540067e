package io.github.tilewright.testkit;

import io.github.tilewright.core.Phrase;
import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Violation;
import io.github.tilewright.core.kit.AbstractGame;
import io.github.tilewright.core.kit.AbstractMove;
import io.github.tilewright.core.kit.AbstractView;
import io.github.tilewright.core.kit.Contents;
import io.github.tilewright.core.kit.Dealer;
import io.github.tilewright.core.kit.LineReader;
import io.github.tilewright.core.kit.LineWriter;
import io.github.tilewright.core.kit.Position;
import io.github.tilewright.scoring.Score;
import io.github.tilewright.scoring.Scorer;
import io.github.tilewright.scoring.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * A small game with hidden tiles and secrets, which can be given a fault. In each of three rounds,
 * everybody seals a bid from 0 to 3, and the highest bidders draw a tile. A player may also show a
 * tile, which then scores, or trade one for the bag's next, after which the bag is shuffled.
 */
final class Auction extends AbstractGame<Auction.Table, Auction.AuctionView> {
  enum Fault {
    NONE,
    LEAKS_THE_BAG,
    LEAKS_A_DRAWN_TILE,
    LEAKS_A_RACK_IN_ITS_DATA,
    NAMES_A_TRADED_TILE,
    TRUSTS_ITS_SECRETS,
    IDLES_ILLEGALLY,
    HAS_NOBODY_DUE,
    SCORES_ONLY_ITS_OWN_END,
    LOSES_A_TILE,
    DROPS_A_FIELD,
    CHANGES_ITS_FACTS,
    NEVER_ENDS,
    LISTS_A_MOVE_TWICE,
    TRUSTS_WHAT_IS_TYPED
  }

  record Shown(Seat seat, Tile tile) {}

  /**
   * The public facts.
   *
   * @param sealed who has bid in this round
   * @param memo tiles that are known of, though they are not on the table
   */
  record Table(int round, List<Seat> sealed, List<Shown> shown, List<Tile> memo) {}

  static final class Act extends AbstractMove {
    private final String verb;
    private final int number;

    Act(Seat seat, String verb, int number) {
      super(seat);
      this.verb = verb;
      this.number = number;
    }

    @Override
    protected Map<String, ?> parts() {
      return parts(verb, "number", number);
    }
  }

  private static final List<String> VERBS = List.of("bid", "show", "trade");

  private final Fault fault;

  Auction(Fault fault) {
    super("auction", "Auction", Scorer.letterValues());
    this.fault = fault;
  }

  @Override
  protected boolean keepsSecrets() {
    return true;
  }

  @Override
  protected boolean keepsSecretSeed() {
    return true;
  }

  @Override
  protected boolean usesBlanks() {
    return true;
  }

  @Override
  protected AuctionView view(Contents<Table> contents) {
    return new AuctionView(contents);
  }

  @Override
  protected Table deal(Position<Table> position) {
    Dealer dealer = position.dealer();
    position.seats().forEach(seat -> dealer.setHiddenTiles(seat, dealer.draw(2)));
    boolean leaks = fault == Fault.LEAKS_A_RACK_IN_ITS_DATA;
    return new Table(
        1, List.of(), new ArrayList<>(), leaks ? dealer.hiddenTiles(Seat.of(1)) : List.of());
  }

  @Override
  protected Table read(Position<Table> position) {
    int[] round = {1};
    Set<Seat> sealed = new TreeSet<>();
    List<Shown> shown = new ArrayList<>();
    position
        .once("round", line -> round[0] = line.integer("a round"))
        .perSeat("sealed", line -> sealed.add(line.seat()))
        .repeated(
            "shown",
            line -> {
              Seat seat = line.seat();
              line.tiles().forEach(tile -> shown.add(new Shown(seat, tile)));
            })
        .read();
    for (Seat seat : position.seats()) {
      String bid = String.join(" ", position.dealer().secrets(seat));
      position.require(
          bid.matches("(#bid [0-3])?") || fault == Fault.TRUSTS_ITS_SECRETS, "%s is no bid", bid);
    }
    return new Table(round[0], List.copyOf(sealed), shown, List.of());
  }

  final class AuctionView extends AbstractView<Table, Act> {
    AuctionView(Contents<Table> contents) {
      super(contents, Act.class);
    }

    @Override
    protected List<Violation> reasonsAgainst(Act act) {
      int choices = act.verb.equals("bid") ? 4 : hiddenTiles(act.seat()).size();
      if (!isWaitingOn(act.seat())) {
        return List.of(Violation.of("sealed", "you have sealed your bid"));
      }
      return (choiceOf(act) >= 0 || fault == Fault.TRUSTS_WHAT_IS_TYPED) && choiceOf(act) < choices
          ? List.of()
          : List.of(Violation.of("no-such-choice", "there is no such choice"));
    }

    /** A trade that leaks names its tile by letter, so that no other rack could make it. */
    private int choiceOf(Act act) {
      if (fault != Fault.NAMES_A_TRADED_TILE || !act.verb.equals("trade")) {
        return act.number;
      }
      Tile named = Tile.of(rules().tiles().alphabet().letters().get(act.number));
      return hiddenTiles(act.seat()).indexOf(named);
    }

    @Override
    protected Table play(Act act, Dealer dealer) {
      Seat seat = act.seat();
      Set<Seat> sealed = new TreeSet<>(facts().sealed);
      List<Shown> shown =
          fault == Fault.CHANGES_ITS_FACTS ? facts().shown : new ArrayList<>(facts().shown);
      List<Tile> rack = new ArrayList<>(hiddenTiles(seat));
      if (act.verb.equals("bid")) {
        dealer.setSecrets(seat, List.of("#bid", String.valueOf(act.number)));
        sealed.add(seat);
      } else if (act.verb.equals("show")) {
        shown.add(new Shown(seat, rack.remove(act.number)));
      } else {
        Tile traded = rack.remove(choiceOf(act));
        rack.addAll(dealer.draw(1));
        if (fault != Fault.LOSES_A_TILE) {
          dealer.putBack(traded);
          dealer.shuffleBag();
        }
        Phrase event =
            Phrase.of("traded", "{seat} traded tile {number}")
                .with("seat", seat)
                .with("number", act.number);
        dealer.announce(fault == Fault.NAMES_A_TRADED_TILE ? event.with("tile", traded) : event);
      }
      dealer.setHiddenTiles(seat, rack);
      return new Table(facts().round, List.copyOf(sealed), shown, facts().memo);
    }

    @Override
    protected Table proceed(Seat mover, Dealer dealer) {
      if (isOver() || !waitingOn().isEmpty()) {
        return facts();
      }
      int highest = seats().stream().mapToInt(seat -> bidOf(seat, dealer)).max().orElse(0);
      for (Seat seat : seats()) {
        if (bidOf(seat, dealer) == highest) {
          win(seat, dealer);
        }
        dealer.setSecrets(seat, List.of());
      }
      if (fault == Fault.LEAKS_THE_BAG) {
        List<Tile> next = dealer.draw(1);
        next.forEach(dealer::putBack);
        dealer.announce(Phrase.of("peeked", "The bag has {tiles}").with("tiles", next));
      }
      int round = fault == Fault.NEVER_ENDS ? 1 : facts().round + 1;
      return new Table(round, List.of(), facts().shown, facts().memo);
    }

    /** A guess has no secrets of the other players, so a bid may be missing. */
    private int bidOf(Seat seat, Dealer dealer) {
      return bidOf(dealer.secrets(seat));
    }

    private int bidOf(List<String> secrets) {
      return secrets.isEmpty() ? 0 : Integer.parseInt(secrets.get(1));
    }

    private void win(Seat seat, Dealer dealer) {
      List<Tile> rack = new ArrayList<>(dealer.hiddenTiles(seat));
      List<Tile> drawn = dealer.draw(1);
      rack.addAll(drawn);
      dealer.setHiddenTiles(seat, rack);
      Phrase won =
          Phrase.of("won", "{seat} won a tile").with("seat", seat).with("die", dealer.roll(6));
      dealer.announce(fault == Fault.LEAKS_A_DRAWN_TILE ? won.with("tiles", drawn) : won);
    }

    @Override
    protected boolean hasEnded() {
      return facts().round > 3;
    }

    @Override
    protected boolean isWaitingOn(Seat seat) {
      return !facts().sealed.contains(seat);
    }

    @Override
    protected boolean isSeatDue(Seat seat) {
      return fault != Fault.HAS_NOBODY_DUE;
    }

    @Override
    protected Optional<Act> idleMoveWhenDue(Seat seat) {
      return Optional.of(new Act(seat, "bid", fault == Fault.IDLES_ILLEGALLY ? 4 : 0));
    }

    @Override
    protected Score baseScore(Seat seat) {
      if (fault == Fault.SCORES_ONLY_ITS_OWN_END && isOver() && !hasEnded() && !isDeserted()) {
        throw new IllegalStateException("the last round has not been played");
      }
      int points =
          facts().shown.stream()
              .filter(shown -> shown.seat.equals(seat))
              .mapToInt(shown -> rules().tiles().value(shown.tile))
              .sum();
      return Score.of(
          List.of(Score.Line.ofBonus("shown", List.of(new Score.Item("tiles", points)))));
    }

    @Override
    protected List<Act> candidates(Seat seat) {
      List<Act> moves = new ArrayList<>();
      for (String verb : VERBS) {
        for (int number = 0; number < (fault == Fault.NAMES_A_TRADED_TILE ? 26 : 4); number++) {
          moves.add(new Act(seat, verb, fault == Fault.LISTS_A_MOVE_TWICE ? number / 2 : number));
        }
      }
      return moves;
    }

    @Override
    protected Act parse(Seat seat, String verb, LineReader line) {
      if (!VERBS.contains(verb)) {
        throw line.unknownVerb(VERBS.toArray(String[]::new));
      }
      return new Act(seat, verb, line.integer("a number"));
    }

    @Override
    protected void write(LineWriter lines) {
      if (fault != Fault.DROPS_A_FIELD) {
        lines.add("round", facts().round);
      }
      facts().sealed.forEach(seat -> lines.add("sealed", seat));
      facts().shown.forEach(shown -> lines.add("shown", shown.seat, shown.tile));
    }

    @Override
    protected Map<String, ?> factsAsData() {
      return Map.of(
          "memo",
          facts().memo,
          "bids",
          seats().stream().map(seat -> bidOf(secrets(seat))).toList());
    }

    @Override
    public List<Tile> tilesOnTable() {
      return facts().shown.stream().map(Shown::tile).toList();
    }
  }
}
