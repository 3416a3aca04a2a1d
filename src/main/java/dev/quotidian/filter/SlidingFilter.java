package dev.quotidian.filter;

import dev.quotidian.filter.Generation.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A Bloom filter that forgets gradually: a lookup tests every live generation, and an insertion
 * goes to the current one. A single filter that expired whole would forget yesterday too.
 *
 * <p>A span that outgrows its generation can be given more, each at half the rate of the last, as
 * in Almeida and others, "Scalable Bloom Filters" (2007).
 *
 * @param generations oldest first
 */
public record SlidingFilter(List<Generation> generations) {
  public static final SlidingFilter EMPTY = new SlidingFilter(List.of());

  /** The room in a new generation when nothing is known of its traffic: about 200 bytes. */
  static final long FIRST_CAPACITY = 64;

  /** Each one slows every lookup, and needs more bits a key than the last. */
  static final int MOST_IN_A_SPAN = 4;

  /**
   * How a filter is cut and sized.
   *
   * @param spanAt the span that covers a time
   * @param fpr the rate of one span: the target divided by the most that are live at once
   */
  public record Layout(LongFunction<Span> spanAt, double fpr) {
    /** Half the textbook's: the same rate for about 30% more bits, and half the work to mark. */
    public int hashes() {
      return (Shape.hashesFor(fpr) + 1) / 2;
    }

    /** After so many earlier ones, it takes half of what they left of the span's rate. */
    Generation open(Span span, int earlier, long capacity) {
      Shape shape = Shape.holding(capacity, fpr / (2 << earlier), hashes());
      return new Generation(span, capacity, 0, new BloomFilter(shape));
    }
  }

  /** A key, and when it was added. */
  public record Sighting(Key key, long time) {}

  /**
   * Builds a filter from the exact record, with one generation for each span. The current one gets
   * room for twice what it holds.
   */
  public static SlidingFilter of(Layout layout, List<Sighting> sightings, long now) {
    Map<Span, List<Key>> keys = new HashMap<>();
    Span span = layout.spanAt().apply(now);
    Span current = span;
    for (Sighting sighting : sightings) {
      // Another replica's clock may be ahead of ours.
      long time = Math.min(now, sighting.time());
      span = span.covers(time) ? span : layout.spanAt().apply(time);
      if (span.expires() > now) {
        keys.computeIfAbsent(span, unused -> new ArrayList<>()).add(sighting.key());
      }
    }
    List<Generation> generations = new ArrayList<>();
    keys.forEach(
        (each, held) -> {
          Generation generation =
              layout.open(each, 0, each.equals(current) ? roomFor(held.size()) : held.size());
          held.forEach(generation::add);
          generations.add(generation);
        });
    generations.sort(Comparator.comparingLong(generation -> generation.span().start()));
    return new SlidingFilter(generations).rotated(layout, now, now);
  }

  /**
   * Retires what has expired or stayed empty, and opens the generations for {@code now} and for
   * {@code ahead} where they are missing, sized from the traffic of the last. Repeating it changes
   * nothing.
   */
  public SlidingFilter rotated(Layout layout, long now, long ahead) {
    List<Generation> kept = new ArrayList<>();
    Span lastUsed = null;
    for (Generation generation : live(now).generations) {
      if (generation.items() > 0 || generation.span().end() > now) {
        kept.add(generation);
        lastUsed = generation.items() > 0 ? generation.span() : lastUsed;
      }
    }
    long traffic = lastUsed == null ? 0 : in(lastUsed).stream().mapToLong(Generation::items).sum();
    Span current = layout.spanAt().apply(now);
    List<Span> wanted =
        ahead < current.end()
            ? List.of(current)
            : List.of(current, layout.spanAt().apply(current.end()));
    for (Span span : wanted) {
      if (kept.stream().noneMatch(generation -> generation.span().equals(span))) {
        kept.add(layout.open(span, 0, roomFor(traffic)));
      }
    }
    kept.sort(Comparator.comparingLong(generation -> generation.span().start()));
    return new SlidingFilter(List.copyOf(kept));
  }

  /**
   * Doubles the room of the current span without its keys, unless it has the most generations that
   * it may, or its newest is at most half full.
   */
  public SlidingFilter extended(Layout layout, long now) {
    Generation newest = current(now);
    if (newest == null || newest.items() <= newest.capacity() / 2) {
      return this;
    }
    List<Generation> earlier = in(newest.span());
    if (earlier.size() >= MOST_IN_A_SPAN) {
      return this;
    }
    long room = earlier.stream().mapToLong(Generation::capacity).sum();
    List<Generation> more = new ArrayList<>(generations);
    more.add(more.indexOf(newest) + 1, layout.open(newest.span(), earlier.size(), room));
    return new SlidingFilter(List.copyOf(more));
  }

  private List<Generation> in(Span span) {
    return generations.stream().filter(generation -> generation.span().equals(span)).toList();
  }

  private static long roomFor(long items) {
    return Math.max(FIRST_CAPACITY, 2 * items);
  }

  /** Without the generations that have expired. */
  public SlidingFilter live(long now) {
    return new SlidingFilter(generations.stream().filter(g -> g.span().expires() > now).toList());
  }

  /** The generation that takes keys now, or null when a rotation is due. */
  public @Nullable Generation current(long now) {
    for (int i = generations.size() - 1; i >= 0; i--) {
      Generation generation = generations.get(i);
      if (generation.span().covers(now)) {
        return generation;
      }
    }
    return null;
  }

  /** The end of the newest live generation that might hold the key, or 0 when none does. */
  public long lastSeen(Key key, long now) {
    for (int i = generations.size() - 1; i >= 0; i--) {
      Generation generation = generations.get(i);
      if (generation.span().expires() > now && generation.filter().mightContain(key)) {
        return generation.span().end();
      }
    }
    return 0;
  }

  /** The share of bits set, over all generations. */
  public double fillRatio() {
    long bits = generations.stream().mapToLong(g -> g.filter().shape().bits()).sum();
    long set = generations.stream().mapToLong(g -> g.filter().bitsSet()).sum();
    return bits == 0 ? 0 : (double) set / bits;
  }

  /** The chance that any generation wrongly holds a key, from the bits set. */
  public double estimatedFpr() {
    double logClear = 0;
    for (Generation generation : generations) {
      logClear += Math.log1p(-generation.filter().estimatedFpr());
    }
    return Math.abs(Math.expm1(logClear));
  }
}
