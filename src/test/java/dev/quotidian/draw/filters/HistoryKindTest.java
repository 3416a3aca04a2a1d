package dev.quotidian.draw.filters;

import static dev.quotidian.draw.DrawFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.catalog.model.Quote;
import dev.quotidian.catalog.model.Selection;
import dev.quotidian.channel.Channel;
import dev.quotidian.draw.DrawFixture;
import dev.quotidian.draw.OnEachStore;
import dev.quotidian.draw.health.DrawFigures;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.draw.ledger.LedgerEntry;
import dev.quotidian.draw.ledger.Micros;
import dev.quotidian.testing.Gibberish;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** When a viewer's draws use filters, in a pool of 400 quotes by 200 authors. */
class HistoryKindTest extends OnEachStore {
  private Channel channel;
  private History history;

  @BeforeEach
  void stock() {
    channel = fixture.holding(Gibberish.quotes(400, 200, 0)).channel("forever", "none");
    history = History.of(channel, "ada");
  }

  @Test
  void aHistoryGetsItsFiltersAtATwentiethOfThePool() {
    draw(fixture, 19);
    assertThat(kind()).isEqualTo(HistoryKind.SHORT);
    assertThat(await(fixture.monitor.health(channel, history)).get(0).generations())
        .singleElement()
        .matches(it -> it.items() == 19);
    draw(fixture, 1);
    assertThat(stored()).isEmpty();
    assertThat(kind()).isEqualTo(HistoryKind.LONG);

    draw(fixture, 1);
    assertThat(stored().orElseThrow().quotes().generations().get(0).items()).isEqualTo(21);
  }

  @Test
  void underTheAuthorRuleItIsATwentiethOfTheAuthors() {
    channel = fixture.channel("forever", "day");
    draw(fixture, 10);
    assertThat(stored()).isEmpty();
    draw(fixture, 1);
    assertThat(stored()).isPresent();
  }

  @Test
  void aShortHistoryNeverMissesRedisAndWastesNoWrite() {
    DrawFixture noRedis = new DrawFixture(stores.withoutFilters(), clock);
    IntStream.range(0, 20 * 20).forEach(i -> noRedis.next(channel, "v" + i % 20).orRefuse());

    DrawFigures figures = noRedis.stats.of(channel);
    assertThat(figures.bypassed()).isZero();
    // Picking blindly, about ten would be refused.
    assertThat(figures.ledgerWrites()).isBetween(400L, 401L);
  }

  @Test
  void aSharedHistoryHasFiltersFromItsFirstDraw() {
    history = History.shared(channel);
    fixture.next(channel).orRefuse();

    assertThat(stored()).isPresent();
    assertThat(kind()).isEqualTo(HistoryKind.SHARED);
  }

  @Test
  void aLoadedHistoryIsLongAtOnceAndAForgottenOneShortAgain() {
    draw(fixture, 1);
    load(fixture, 100);
    draw(fixture, 1);
    assertThat(stored()).isPresent();

    await(fixture.histories.forget(history));
    draw(fixture, 1);
    assertThat(stored()).isEmpty();
  }

  @Test
  void refusalsTellAReplicaThatAnotherHasMadeTheHistoryLong() {
    draw(fixture, 1);
    load(new DrawFixture(stores, clock), 340);

    draw(fixture, 10);

    assertThat(stored()).isPresent();
    assertThat(fixture.stats.of(channel).lastResorts()).isZero();
  }

  @Test
  void aNearlyUsedHistoryStopsOfferingCandidatesToItsFilters() {
    load(fixture, 390);
    while (fixture.stats.of(channel).lastResorts() == 0) {
      draw(fixture, 1);
    }
    long retries = fixture.stats.of(channel).retries();

    assertThat(fixture.drain(channel, "ada")).isNotEmpty().allMatch(it -> it.retries() == 0);
    assertThat(fixture.stats.of(channel).retries()).isEqualTo(retries);
  }

  @Test
  void aNearlyUsedSharedHistoryStillShowsEveryQuoteInItsFilters() {
    history = History.shared(channel);
    load(fixture, 390);

    assertThat(fixture.drain(channel, null)).hasSize(10);

    assertThat(fixture.stats.of(channel).lastResorts()).isPositive();
    assertThat(await(fixture.monitor.health(channel, history)).get(0).generations())
        .singleElement()
        .matches(it -> it.items() == 400);
  }

  private void draw(DrawFixture replica, int times) {
    IntStream.range(0, times).forEach(i -> replica.next(channel, "ada").orRefuse());
  }

  private void load(DrawFixture replica, int count) {
    List<Quote> quotes = replica.catalog.catalog().active(Selection.ALL).subList(0, count);
    long now = Micros.of(clock.instant());
    await(
        replica.histories.write(
            history, quotes.stream().map(it -> LedgerEntry.of(history, it, now, false)).toList()));
  }

  private HistoryKind kind() {
    return await(fixture.monitor.health(channel, history)).get(0).history();
  }

  private Optional<HistoryFilters> stored() {
    return await(stores.filters().load(history));
  }
}
