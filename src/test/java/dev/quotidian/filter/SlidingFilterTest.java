package dev.quotidian.filter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.quotidian.filter.Generation.Span;
import dev.quotidian.filter.SlidingFilter.Layout;
import dev.quotidian.filter.SlidingFilter.Sighting;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SlidingFilterTest {
  /** A window of 400, cut into spans of 100. */
  private static final Layout LAYOUT =
      new Layout(t -> new Span(t / 100 * 100, t / 100 * 100 + 100, t / 100 * 100 + 500), 1e-6);

  @Test
  void aKeyIsHeldForItsWholeWindowAndAtMostOneSpanMore() {
    SlidingFilter filter = SlidingFilter.EMPTY;
    for (long now = 0; now < 2_000; now += 5) {
      filter = filter.rotated(LAYOUT, now, now);
      filter.current(now).add(Key.of(now));
      for (long added = 0; added <= now; added += 5) {
        long age = now - added;
        if (age <= 400 || age >= 500) {
          assertThat(filter.lastSeen(Key.of(added), now) != 0).isEqualTo(age <= 400);
        }
      }
      assertThat(filter.generations()).hasSizeLessThanOrEqualTo(5);
    }
  }

  @Test
  void theNextGenerationIsSizedFromTheLastAndOpenedOnce() {
    SlidingFilter filter = SlidingFilter.of(LAYOUT, sightings(1_000, 50), 90);
    SlidingFilter rotated = filter.rotated(LAYOUT, 95, 105);
    assertThat(rotated.generations()).hasSize(2);
    assertThat(rotated.current(100).capacity()).isEqualTo(2_000);
    assertThat(rotated.rotated(LAYOUT, 96, 106)).isEqualTo(rotated);
  }

  @Test
  void aFilterBuiltAgainHasRoomToGrowAndKeepsItsRate() {
    SlidingFilter filter = SlidingFilter.of(LAYOUT, sightings(5_000, 50), 60);
    assertThat(filter.current(60).isFull()).isFalse();
    LongStream.range(5_000, 10_000).forEach(id -> filter.current(60).add(Key.of(id)));
    assertThat(filter.current(60).isFull()).isTrue();
    assertThat(filter.estimatedFpr()).isCloseTo(1e-6 / 2, withinPercentage(15));
  }

  @Test
  void aSpanExtendedAsFarAsItGoesKeepsEveryKeyAndItsRate() {
    SlidingFilter filter = grownTo(16_000);

    assertThat(filter.generations())
        .extracting(Generation::items)
        .containsExactly(2_000L, 2_000L, 4_000L, 8_000L);
    assertThat(LongStream.range(0, 16_000)).allMatch(id -> filter.lastSeen(Key.of(id), 60) == 100);
    assertThat(filter.estimatedFpr()).isBetween(0.8e-6, 1e-6);
    assertThat(filter.extended(LAYOUT, 60)).isSameAs(filter);
  }

  @Test
  void aGenerationWithHalfItsRoomLeftIsNotExtended() {
    assertThat(grownTo(3_000).extended(LAYOUT, 60).generations()).hasSize(2);
    assertThat(grownTo(3_001).extended(LAYOUT, 60).generations()).hasSize(3);
  }

  @Test
  void theSpanAfterAnExtendedOneIsSizedFromAllOfIt() {
    assertThat(grownTo(5_000).rotated(LAYOUT, 100, 100).current(100).capacity()).isEqualTo(10_000);
  }

  @Test
  void aLongSilenceLeavesOneSmallGeneration() {
    SlidingFilter filter = SlidingFilter.of(LAYOUT, sightings(5_000, 50), 60);
    assertThat(filter.rotated(LAYOUT, 9_000, 9_000).generations())
        .singleElement()
        .matches(it -> it.items() == 0 && it.filter().shape().bytes() < 400);
  }

  /** Starts with room for 2,000 keys. */
  private static SlidingFilter grownTo(int keys) {
    SlidingFilter filter = SlidingFilter.of(LAYOUT, sightings(1_000, 50), 60);
    for (long id = 1_000; id < keys; id++) {
      filter = filter.current(60).isFull() ? filter.extended(LAYOUT, 60) : filter;
      filter.current(60).add(Key.of(id));
    }
    return filter;
  }

  private static List<Sighting> sightings(int count, long time) {
    return LongStream.range(0, count).mapToObj(id -> new Sighting(Key.of(id), time)).toList();
  }
}
