package io.github.tilewright.bots.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class CandidatesTest {
  @Test
  void aMoveIsAsLongAsItsTilesWhereverItIsLaid() {
    assertThat(Candidates.lettersIn("play 10,12 across CAT")).isEqualTo(3);
    assertThat(Candidates.lettersIn("play 1,2 down cATs")).isEqualTo(4);
    assertThat(Candidates.lettersIn("place 7,7:Ñ 7,8:U")).isEqualTo(2);
    assertThat(List.of("pass", "play at", "play cats", "play A"))
        .isSortedAccordingTo(Comparator.comparingInt(Candidates::lettersIn));
  }
}
