package dev.quotidian.catalog;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The catalog at one revision. It never changes, costs nothing to take, and may be read by any
 * thread. The methods that give lists and streams scan it, so keep them off the event loop.
 */
public final class Snapshot {
  final long lastId;
  final Entries entries;
  final People people;
  private final long revision;
  private final boolean restoring;
  private volatile @Nullable List<Author> authors;
  private volatile @Nullable List<Tag> tags;

  Snapshot(long revision, long lastId, boolean restoring, Entries entries, People people) {
    this.revision = revision;
    this.lastId = lastId;
    this.restoring = restoring;
    this.entries = entries;
    this.people = people;
  }

  static Snapshot empty() {
    return new Snapshot(0, 0, false, new Entries(), new People());
  }

  public long revision() {
    return revision;
  }

  /** Whether a restore has begun and not finished: it is under way, or was interrupted. */
  public boolean restoring() {
    return restoring;
  }

  public Totals totals() {
    return entries.totals();
  }

  /** The quote with this id in any status, or null when it was deleted or never existed. */
  public @Nullable Quote find(long id) {
    Entry entry = entries.find(id);
    return entry == null || !entry.live() ? null : entry.quote();
  }

  /** What a visitor gets for this id: the active quote of its family, or null. */
  public @Nullable Quote findActive(long id) {
    Quote quote = find(id);
    Entry leader = quote == null ? null : entries.leader(quote.family());
    return leader != null && leader.is(Status.ACTIVE) ? leader.quote() : null;
  }

  /** The quotes of this one's family: the active one first, then its duplicates by id. */
  public List<Quote> wordings(long id) {
    Quote quote = find(id);
    return quote == null
        ? List.of()
        : entries.ofFamily(quote.family()).stream()
            .filter(Entry::live)
            .map(Entry::quote)
            .sorted(Comparator.comparing(Quote::status).thenComparingLong(Quote::id))
            .toList();
  }

  /** The active quotes that match, by id. */
  public List<Quote> active(Selection selection) {
    return search(Set.of(Status.ACTIVE), selection, null);
  }

  /** The quotes in these statuses that match, and hold the words of the query if any, by id. */
  public List<Quote> search(Set<Status> statuses, Selection selection, @Nullable String query) {
    Stream<Entry> candidates =
        selection.authors().isEmpty()
            ? entries.all()
            : selection.authors().stream()
                .filter(author -> author != Quote.NONE)
                .distinct()
                .flatMap(author -> entries.ofAuthor(author).stream())
                .sorted(Comparator.comparingLong(Entry::id));
    Predicate<Quote> words = query == null ? quote -> true : new WordQuery(query)::matches;
    return candidates
        .filter(Entry::live)
        .map(Entry::quote)
        .filter(q -> statuses.contains(q.status()) && selection.matches(q) && words.test(q))
        .toList();
  }

  /** Every quote: each active one followed by its duplicates, and then those in review. */
  public Stream<Quote> exportOrder() {
    return Stream.concat(
        quotes(Status.ACTIVE).flatMap(quote -> wordings(quote.id()).stream()),
        quotes(Status.REVIEW));
  }

  /** The author with this id, a merged one too, or this spelling; or {@link Quote#NONE}. */
  public long author(String spellingOrId) {
    String wanted = spellingOrId.strip();
    long byId = people.current(Ids.parse(wanted));
    return byId != Quote.NONE ? byId : people.current(people.holderOfLike(wanted));
  }

  /** The authors of active quotes, by name, as those quotes show them. */
  public List<Author> authors() {
    List<Author> known = authors;
    if (known == null) {
      known = Tally.authors(quotes(Status.ACTIVE));
      authors = known;
    }
    return known;
  }

  /** For the admin: the author as quotes in every status show them, or a 404. */
  public Author describe(long author) {
    long id = people.current(author);
    if (id == Quote.NONE) {
      throw Ids.noAuthor(Long.toString(author));
    }
    Selection theirs = Selection.ALL.byAuthors(List.of(id));
    List<String> spellings = people.spellings(id);
    String name = spellings.stream().findFirst().orElse("");
    return Tally.authors(search(Set.of(Status.values()), theirs, null).stream()).stream()
        .findFirst()
        .orElse(new Author(id, name, spellings, 0, Instant.EPOCH, Instant.EPOCH));
  }

  /** The tags of active quotes, by name. */
  public List<Tag> tags() {
    List<Tag> known = tags;
    if (known == null) {
      known = Tally.tags(quotes(Status.ACTIVE));
      tags = known;
    }
    return known;
  }

  private Stream<Quote> quotes(Status status) {
    return entries.all().filter(entry -> entry.is(status)).map(Entry::quote);
  }
}
