package dev.quotidian.draw.filters;

import dev.quotidian.channel.Day;
import dev.quotidian.channel.Rules;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.filter.Generation.Span;
import dev.quotidian.filter.Key;
import dev.quotidian.filter.SlidingFilter.Layout;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * How a channel's rules cut and size its filters.
 *
 * @param stamp 48 bits that differ when filters made under other rules would mislead
 * @param authors null without the author rule
 */
public record FilterPlan(long stamp, Layout quotes, @Nullable Layout authors, Duration viewerIdle) {

  /** Beyond today, which the rule needs, so that the draw can prefer who has waited longest. */
  public static final Duration AUTHOR_MEMORY = Duration.ofDays(4);

  private static final int SPANS_IN_A_WINDOW = 4;

  /** A window's spans, and the one that is partly over. */
  private static final int LIVE_GENERATIONS = SPANS_IN_A_WINDOW + 1;

  /** A shared history's filters that lapse are refilled by the next rotation. */
  private static final Duration SHARED_IDLE = Duration.ofDays(1);

  public static FilterPlan of(Rules rules, double targetFpr, Duration viewerIdle) {
    Layout quotes = quotes(rules.window(), targetFpr);
    String shaping = rules.window() + " " + rules.oneAuthorADay() + " " + rules.zone();
    return new FilterPlan(
        Key.of(shaping + " " + targetFpr + " " + quotes.hashes()).probe(0),
        quotes,
        rules.oneAuthorADay() ? authors(rules.zone(), targetFpr) : null,
        viewerIdle);
  }

  /** How long filters are kept after their last use. */
  public Duration idle(History history) {
    return history.isShared() ? SHARED_IDLE : viewerIdle;
  }

  private static Layout quotes(@Nullable Duration window, double targetFpr) {
    if (window == null) {
      Span always = new Span(0, Span.NEVER, Span.NEVER);
      return new Layout(time -> always, targetFpr);
    }
    long length = (window.toMillis() + SPANS_IN_A_WINDOW - 1) / SPANS_IN_A_WINDOW;
    return new Layout(
        time -> {
          long start = time - time % length;
          return new Span(start, start + length, start + length + window.toMillis());
        },
        targetFpr / LIVE_GENERATIONS);
  }

  private static Layout authors(ZoneId zone, double targetFpr) {
    return new Layout(
        time -> {
          Day day = Day.at(Instant.ofEpochMilli(time), zone);
          return new Span(
              day.start().toEpochMilli(),
              day.end().toEpochMilli(),
              day.end().plus(AUTHOR_MEMORY).toEpochMilli());
        },
        targetFpr / LIVE_GENERATIONS);
  }
}
