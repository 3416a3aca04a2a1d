package dev.quotidian.quotable;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.quotidian.catalog.Author;
import dev.quotidian.catalog.Ids;
import dev.quotidian.catalog.Quote;
import dev.quotidian.catalog.Selection;
import dev.quotidian.catalog.Snapshot;
import dev.quotidian.catalog.Status;
import dev.quotidian.catalog.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One revision of the catalog, sorted and indexed as quotable's routes need it. Each list is made
 * when first asked for, so that paging through a large catalog sorts it once.
 */
final class Listings {
  /** References that a cache holds: four orders of the largest catalog. */
  private static final int MOST_HELD = 4_000_000;

  /** The field in which quotable's own data files hold their ids. */
  private static final String ORIGINAL_ID = "_id";

  private record Key(Selection selection, Sorting.@Nullable Order<Quote> order) {}

  private final Snapshot snapshot;
  private final Cache<Key, List<Quote>> quotes = cache();
  private final Cache<String, List<Quote>> searches = cache();
  private final Map<Sorting.Order<Author>, List<Author>> authors = new ConcurrentHashMap<>();
  private final Lazy<Map<String, List<Author>>> authorsBySlug = new Lazy<>(this::indexAuthors);
  private final Lazy<Map<String, List<String>>> tagsBySlug = new Lazy<>(this::indexTags);
  private final Lazy<Map<String, Long>> originalIds = new Lazy<>(this::indexOriginalIds);

  Listings(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  Snapshot snapshot() {
    return snapshot;
  }

  /** The active quotes that match, by id. */
  List<Quote> quotes(Selection selection) {
    return quotes.get(new Key(selection, null), key -> snapshot.active(selection));
  }

  List<Quote> quotes(Selection selection, Sorting.Order<Quote> order) {
    List<Quote> matching = quotes(selection);
    return quotes.get(new Key(selection, order), key -> order.sort(matching));
  }

  /**
   * The quotes that hold these words: those with the very phrase first, and shorter before longer.
   */
  List<Quote> search(String words) {
    Pattern phrase = Pattern.compile("(?iU)\\b" + Pattern.quote(words) + "\\b");
    return searches.get(
        words,
        key -> {
          Map<Boolean, List<Quote>> byPhrase =
              snapshot.active(Selection.ALL.containing(words)).stream()
                  .sorted(Comparator.comparingInt(Quote::length))
                  .collect(Collectors.partitioningBy(quote -> phrase.matcher(quote.text()).find()));
          return Stream.of(true, false)
              .flatMap(has -> byPhrase.getOrDefault(has, List.of()).stream())
              .toList();
        });
  }

  /** By its id here, or by the one it had in quotable; a merged quote gives its family's. */
  @Nullable Quote quote(String id) {
    Quote quote = snapshot.findActive(Ids.parse(id));
    return quote != null
        ? quote
        : snapshot.findActive(originalIds.get().getOrDefault('"' + id + '"', Quote.NONE));
  }

  List<Author> authors(Sorting.Order<Author> order) {
    return authors.computeIfAbsent(order, key -> order.sort(snapshot.authors()));
  }

  /** Those who have this name or slug in any spelling: nearly always one, or none. */
  List<Author> authors(String nameOrSlug) {
    List<Author> found = authorsBySlug.get().get(Slugs.key(nameOrSlug));
    return found != null ? found : authorWithId(snapshot.author(nameOrSlug));
  }

  List<Author> authorWithId(long id) {
    long current = snapshot.author(Long.toString(id));
    return id == Quote.NONE
        ? List.of()
        : snapshot.authors().stream().filter(a -> a.id() == current).toList();
  }

  /** The stored tags that this name or slug stands for. */
  List<String> tags(String nameOrSlug) {
    return tagsBySlug.get().getOrDefault(Slugs.key(nameOrSlug), List.of(nameOrSlug));
  }

  private Map<String, List<Author>> indexAuthors() {
    Map<String, List<Author>> index = new HashMap<>();
    for (Author author : snapshot.authors()) {
      author.spellings().stream()
          .map(Slugs::key)
          .distinct()
          .forEach(key -> index.computeIfAbsent(key, k -> new ArrayList<>(1)).add(author));
    }
    return index;
  }

  private Map<String, List<String>> indexTags() {
    return snapshot.tags().stream().map(Tag::name).collect(Collectors.groupingBy(Slugs::key));
  }

  private Map<String, Long> indexOriginalIds() {
    Map<String, Long> index = new HashMap<>();
    for (Quote quote :
        snapshot.search(Set.of(Status.ACTIVE, Status.DUPLICATE), Selection.ALL, null)) {
      String json = quote.extra().get(ORIGINAL_ID);
      if (json != null) {
        index.putIfAbsent(json, quote.id());
      }
    }
    return index;
  }

  private static <K> Cache<K, List<Quote>> cache() {
    return Caffeine.newBuilder()
        .maximumWeight(MOST_HELD)
        .<K, List<Quote>>weigher((key, list) -> 10_000 + list.size())
        .build();
  }

  private static final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T value;

    Lazy(Supplier<T> maker) {
      this.maker = maker;
    }

    synchronized T get() {
      if (value == null) {
        value = maker.get();
      }
      return value;
    }
  }
}
