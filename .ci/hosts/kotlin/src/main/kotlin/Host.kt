import io.github.tilewright.bots.BotOptions
import io.github.tilewright.bots.Bots
import io.github.tilewright.bots.Level
import io.github.tilewright.core.GameState
import io.github.tilewright.core.Seat
import io.github.tilewright.core.Shuffle
import io.github.tilewright.core.Validator
import io.github.tilewright.core.Violation
import io.github.tilewright.core.inkwell.Inkwell
import io.github.tilewright.core.inkwell.InkwellMove

/** A refused steal, a sound one, and a whole game by a bot, with a lambda for a house rule. */
fun main() {
    val rules = Inkwell.builder()
        .validator("no-wreath", Validator.refusing("wreath", "no wreaths") { it.word().orElse(null)?.toString() == "WREATH" })
        .build()
    val me = Seat.of(1)
    val puzzle = rules.position(2).rack(me, "WH").word(Seat.of(2), "RATE").build()
    for (word in listOf("what", "wreath", "water")) {
        val outcome = puzzle.attempt(InkwellMove.steal(me, 0, word))
        println(if (outcome.isAccepted) outcome.events().first().describe() else Violation.explain(outcome.violations()))
    }

    val bot = Bots.of(rules, Level.BEGINNER, BotOptions.defaults().withSteps(100))
    var game: GameState = rules.deal(2, Shuffle.seeded(1))
    while (!game.isOver) {
        game = game.play(bot.choose(game.view(), game.waitingOn().first()).orElseThrow())
    }
    println("${game.winners()} won")
}
