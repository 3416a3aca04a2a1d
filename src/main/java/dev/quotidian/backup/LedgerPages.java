package dev.quotidian.backup;

import dev.quotidian.draw.ledger.Claim;
import dev.quotidian.draw.ledger.Ledger;
import dev.quotidian.draw.ledger.LedgerEntry;
import dev.quotidian.web.error.Problem;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the whole ledger a page at a time, with retries. Its methods block. */
final class LedgerPages {
  /** Entries in a page. In the embedded store a draw may wait behind a page, so it is small. */
  static final int SIZE = 2_000;

  /** With the store's own timeouts, enough to outlast the election of a new primary. */
  private static final int RETRIES = 8;

  private static final Duration RETRY_DELAY = Duration.ofMillis(500);

  private final Ledger ledger;

  LedgerPages(Ledger ledger) {
    this.ledger = ledger;
  }

  Iterable<List<LedgerEntry>> pages() {
    return pages(last -> ledger.scan(last, SIZE));
  }

  /**
   * Reads each page only when it is reached.
   *
   * @param pageAfter is given the last item so far, or null for the first page
   */
  static <T> Iterable<List<T>> pages(Function<@Nullable T, Uni<List<T>>> pageAfter) {
    return () ->
        Stream.<List<T>>iterate(
                withRetries(() -> pageAfter.apply(null)),
                page -> !page.isEmpty(),
                page -> withRetries(() -> pageAfter.apply(page.get(page.size() - 1))))
            .iterator();
  }

  void clear() {
    withRetries(ledger::clear);
  }

  /** Records the entries. Writing a page twice changes nothing. */
  void write(List<LedgerEntry> page) {
    List<Claim> claims =
        page.stream().map(entry -> new Claim(entry, Claim.REPLACE_NOTHING, 0)).toList();
    List<Boolean> granted = withRetries(() -> ledger.record(claims));
    List<Claim> refused =
        IntStream.range(0, page.size())
            .filter(i -> !granted.get(i))
            .mapToObj(i -> withoutDayOrTick(page.get(i)))
            .toList();
    if (!refused.isEmpty()) {
      withRetries(() -> ledger.record(refused));
    }
  }

  /**
   * The entry without its claim on a day or a tick. Draws go on during a backup, so two of its
   * entries can claim the same author and day. The first keeps the claim, and the second is stored
   * without it, so that its family is still not shown again.
   */
  private static Claim withoutDayOrTick(LedgerEntry entry) {
    return new Claim(entry.withoutDayOrTick(), Claim.REPLACE_NOTHING, 0);
  }

  static <T> T withRetries(Supplier<Uni<? extends T>> step) {
    return Uni.createFrom()
        .<T>deferred(step)
        .onFailure(Problem.class)
        .retry()
        .withBackOff(RETRY_DELAY, RETRY_DELAY)
        .atMost(RETRIES)
        .await()
        .indefinitely();
  }
}
