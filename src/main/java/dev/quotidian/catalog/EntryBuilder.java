package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Life;
import dev.quotidian.catalog.Entry.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes an {@link Entry}, sharing the strings that many quotes have in common. */
final class EntryBuilder {
  private long id;
  private String text;
  private @Nullable String author;
  private long authorId;
  private List<String> tags = List.of();
  private @Nullable String source;
  private Status status = Status.REVIEW;
  private long duplicateOf;
  private long family;
  private Map<String, String> extra = Map.of();
  private final Instant added;
  private Life life = Life.LIVE;
  private Origin origin = Origin.OWNER;
  private boolean shown;
  private List<Long> earlier = List.of();
  private long cameWith;
  private @Nullable Doubt doubt;

  /** A new quote: in review, and a family of its own. */
  EntryBuilder(long id, String text, Instant added) {
    this.id = id;
    this.family = id;
    this.text = text;
    this.added = added;
  }

  EntryBuilder(Entry entry) {
    this(entry.id(), entry.quote().text(), entry.quote().added());
    Quote quote = entry.quote();
    author = quote.author();
    authorId = quote.authorId();
    tags = quote.tags();
    source = quote.source();
    status = quote.status();
    duplicateOf = quote.duplicateOf();
    family = quote.family();
    extra = quote.extra();
    life = entry.life();
    origin = entry.origin();
    shown = entry.shown();
    earlier = entry.earlier();
    cameWith = entry.cameWith();
    doubt = entry.doubt();
  }

  EntryBuilder id(long id) {
    this.id = id;
    return this;
  }

  EntryBuilder text(String text) {
    this.text = text;
    return this;
  }

  EntryBuilder author(@Nullable String spelling, long id) {
    author = spelling == null ? null : spelling.intern();
    authorId = id;
    return this;
  }

  EntryBuilder tags(List<String> tags) {
    this.tags = List.of(tags.stream().map(String::intern).toArray(String[]::new));
    return this;
  }

  EntryBuilder source(@Nullable String source) {
    this.source = source == null ? null : source.intern();
    return this;
  }

  EntryBuilder extra(Map<String, String> fields) {
    Map<String, String> copy = new LinkedHashMap<>();
    fields.forEach((name, value) -> copy.put(name.intern(), value));
    // Map.copyOf is far smaller, but loses the order of several fields.
    extra = copy.size() <= 1 ? Map.copyOf(copy) : Collections.unmodifiableMap(copy);
    return this;
  }

  EntryBuilder status(Status status, long duplicateOf) {
    this.status = status;
    this.duplicateOf = duplicateOf;
    return this;
  }

  /** Makes it stand for its family. */
  EntryBuilder leading(Status status) {
    return status(status, Quote.NONE).cameWith(Quote.NONE);
  }

  /** Moves it to another family, remembering this one if histories may hold it there. */
  EntryBuilder family(long other) {
    if (other != family) {
      List<Long> all = new ArrayList<>(earlier);
      if (shown) {
        all.add(family);
      }
      history(false, all);
      family = other;
    }
    return this;
  }

  EntryBuilder history(boolean shown, List<Long> earlier) {
    this.shown = shown;
    this.earlier = List.copyOf(earlier);
    return this;
  }

  EntryBuilder life(Life life) {
    this.life = life;
    return this;
  }

  EntryBuilder origin(Origin origin) {
    this.origin = origin;
    return this;
  }

  EntryBuilder cameWith(long quote) {
    cameWith = quote;
    return this;
  }

  EntryBuilder doubt(@Nullable Doubt doubt) {
    this.doubt = doubt;
    return this;
  }

  Entry build(Instant modified) {
    int length = text.codePointCount(0, text.length());
    Quote quote =
        new Quote(
            id,
            text,
            length,
            author,
            authorId,
            tags,
            source,
            status,
            duplicateOf,
            family,
            extra,
            added,
            modified);
    boolean active = life == Life.LIVE && status == Status.ACTIVE;
    return new Entry(quote, life, origin, shown || active, earlier, cameWith, doubt);
  }
}
