package io.github.tilewright.core.taketwo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.tilewright.core.Seat;
import io.github.tilewright.core.Shuffle;
import io.github.tilewright.core.testing.Coverage;
import io.github.tilewright.scoring.Tile;
import io.github.tilewright.scoring.TileSet;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.StatisticsReport;

/** Dumping and going out, against the rule sheet's own words. */
@PropertyDefaults(tries = 100, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
@StatisticsReport(onFailureOnly = true)
class DumpProperties {
  private static final Seat ONE = Seat.of(1);

  @Property(seed = "1")
  void theDumpedTileGoesWhereTheDigestSays(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    TileSet set = TileSet.named(random.nextBoolean() ? "english" : "spanish");
    List<Tile> tiles = Shuffle.seeded(seed).arrange(set.tiles());
    int size = 2 + random.nextInt(4);
    List<Tile> bag = tiles.subList(1, 1 + size + random.nextInt(60));
    TakeTwo rules = TakeTwo.builder().tiles(set).lexicon(word -> true).dumpSize(size).build();
    TakeTwoState game = rules.position(2).hand(ONE, "" + tiles.get(0)).bag(row(bag)).build();

    TakeTwoState next = game.play(TakeTwoMove.dump(ONE, tiles.get(0)));

    List<Tile> left = new ArrayList<>(bag.subList(size, bag.size()));
    byte[] digest = MessageDigest.getInstance("SHA-256").digest(row(left).getBytes(UTF_8));
    int place =
        (int) (Integer.toUnsignedLong(ByteBuffer.wrap(digest).getInt()) % (left.size() + 1));
    left.add(place, tiles.get(0));
    assertThat(next)
        .isEqualTo(rules.position(2).hand(ONE, row(bag.subList(0, size))).bag(row(left)).build());
    Coverage.sometimes("a tile of two characters is in the bag", row(left).contains("["));
    Coverage.sometimes("the digest is negative as an int", digest[0] < 0 && place > 0);
  }

  @Property(seed = "2")
  void aCallWinsExactlyWhenTheBagCannotGiveEverybodyAFullDraw(@ForAll long seed) {
    Random random = new Random(seed);
    int players = 1 + random.nextInt(4);
    int draw = 1 + random.nextInt(3);
    int bag = random.nextInt(13);
    TakeTwoState game =
        TakeTwo.builder()
            .drawSize(draw)
            .checkOnCall(true)
            .firstOut(true)
            .build()
            .position(players)
            .bag("E".repeat(bag))
            .build();
    Seat caller = Seat.of(1 + random.nextInt(players));

    TakeTwoState next = game.play(TakeTwoMove.call(caller));

    assertThat(next.winners()).isEqualTo(bag < players * draw ? List.of(caller) : List.of());
    Coverage.sometimes("just enough", bag == players * draw);
    Coverage.sometimes("one short", bag == players * draw - 1 && bag > 0);
  }

  private static String row(List<Tile> tiles) {
    return tiles.stream().map(Tile::toString).collect(Collectors.joining());
  }
}
