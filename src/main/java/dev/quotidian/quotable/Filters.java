package dev.quotidian.quotable;

import dev.quotidian.catalog.Author;
import dev.quotidian.catalog.Ids;
import dev.quotidian.catalog.Listing;
import dev.quotidian.catalog.Selection;
import dev.quotidian.catalog.TagQuery;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns quotable's filter parameters into the catalog's terms. */
final class Filters {
  private Filters() {}

  /** The quotes asked for, or null when the request names only authors that nobody has. */
  static @Nullable Selection selection(Query query, Listings listings) {
    Selection selection =
        Selection.ALL
            .sized(
                query.number("minLength", 0, Integer.MAX_VALUE, 0),
                query.number("maxLength", 0, Integer.MAX_VALUE, Integer.MAX_VALUE))
            .containing(query.text("query"));
    for (TagQuery tags : tags(query, listings)) {
      selection = selection.tagged(tags);
    }
    List<String> names = query.alternatives("author");
    List<String> ids = query.alternatives("authorId");
    if (names.isEmpty() && ids.isEmpty()) {
      return selection;
    }
    Stream<Author> authors =
        names.isEmpty()
            ? ids.stream().flatMap(id -> listings.authorWithId(Ids.parse(id)).stream())
            : names.stream().flatMap(name -> listings.authors(name).stream());
    List<Long> found = authors.map(Author::id).distinct().toList();
    return found.isEmpty() ? null : selection.byAuthors(found);
  }

  /**
   * The authors with one of the {@code slug}s, and with one of the {@code name}s or a part of it.
   */
  static List<Author> authors(Query query, Listings listings) {
    Sorting.Order<Author> order = Sorting.AUTHORS.askedBy(query);
    List<String> slugs = query.alternatives("slug");
    List<String> names = query.alternatives("name");
    if (slugs.isEmpty() && names.isEmpty()) {
      return listings.snapshot().list(Listing.authors().sorted(order));
    }
    Stream<Author> found =
        slugs.isEmpty()
            ? names.stream().flatMap(name -> named(name, listings).stream())
            : slugs.stream().flatMap(slug -> listings.authors(slug).stream());
    return found.distinct().sorted(order).toList();
  }

  /** The authors whose names hold these words, those with most quotes first. */
  static List<Author> search(String words, Listings listings) {
    return listings
        .snapshot()
        .list(Listing.authors().sorted(Author.MOST_QUOTED_FIRST).where(Author.named(words)));
  }

  private static List<Author> named(String name, Listings listings) {
    List<Author> exact = listings.authors(name);
    return exact.isEmpty() ? search(name, listings) : exact;
  }

  /** A slug may stand for several stored tags, so each required one is a query of its own. */
  private static List<TagQuery> tags(Query query, Listings listings) {
    String tags = query.text("tags");
    if (tags == null) {
      return List.of();
    }
    if (TagQuery.isParted(tags, '|')) {
      List<String> any =
          TagQuery.split(tags, '|').stream().flatMap(tag -> listings.tags(tag).stream()).toList();
      return any.isEmpty() ? List.of() : List.of(new TagQuery(any, true));
    }
    return TagQuery.split(tags, ',').stream()
        .map(tag -> new TagQuery(listings.tags(tag), true))
        .toList();
  }
}
