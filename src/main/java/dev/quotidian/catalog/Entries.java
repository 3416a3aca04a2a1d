package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Life;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every entry by id, and the indexes derived from them. Forked as a {@link Table} is. */
final class Entries {
  private final Table<Entry> byId;
  private final IdLists byFamily;
  private final IdLists byAuthor;
  private final IdLists byText;
  private final Table<Entry> leaders;
  private final Table<List<Long>> formerFamilies;
  private Totals totals = Totals.ZERO;

  Entries() {
    byId = new Table<>();
    byFamily = new IdLists();
    byAuthor = new IdLists();
    byText = new IdLists();
    leaders = new Table<>();
    formerFamilies = new Table<>();
  }

  /** Forks the other. */
  Entries(Entries other) {
    byId = other.byId.fork();
    byFamily = other.byFamily.fork();
    byAuthor = other.byAuthor.fork();
    byText = other.byText.fork();
    leaders = other.leaders.fork();
    formerFamilies = other.formerFamilies.fork();
    totals = other.totals;
  }

  @Nullable Entry find(long id) {
    return byId.get(id);
  }

  Entry get(long id) {
    return Objects.requireNonNull(byId.get(id));
  }

  Table<Entry> table() {
    return byId;
  }

  Stream<Entry> all() {
    return byId.values();
  }

  /** Tombstones included, newest first. */
  List<Entry> ofFamily(long family) {
    return resolve(byFamily.get(family));
  }

  /** Tombstones included, newest first. */
  List<Entry> ofAuthor(long author) {
    return resolve(byAuthor.get(author));
  }

  /** Those that screening sees with exactly this text, oldest first. */
  List<Entry> withText(String text) {
    return byText.get(IdLists.bucket(text)).stream()
        .sorted()
        .map(this::get)
        .filter(entry -> entry.life() != Life.GONE && entry.quote().text().equals(text))
        .toList();
  }

  /** The entry that {@linkplain Entry#leads leads} the family, or null when all are deleted. */
  @Nullable Entry leader(long family) {
    return leaders.get(family);
  }

  List<Long> formerFamilies(long family) {
    return Objects.requireNonNullElse(formerFamilies.get(family), List.of());
  }

  Totals totals() {
    return totals;
  }

  void changedSince(Entries older, LongConsumer changed) {
    byId.changedSince(older.byId, changed);
  }

  void put(Entry entry) {
    Entry old = byId.get(entry.id());
    byId.put(entry.id(), entry);
    totals = (old == null ? totals : totals.counting(old, -1)).counting(entry, 1);
    long id = entry.id();
    move(byFamily, id, old == null ? null : old.family(), entry.family());
    move(byAuthor, id, old == null ? null : old.quote().authorId(), entry.quote().authorId());
    move(byText, id, old == null ? null : textKey(old), textKey(entry));
    if (old != null) {
      withdraw(old);
    }
    if (entry.leads()) {
      leaders.put(entry.family(), entry);
    }
    if (!entry.earlier().isEmpty()) {
      List<Long> known = formerFamilies(entry.family());
      setFormer(entry.family(), Stream.concat(known.stream(), entry.earlier().stream()));
    }
  }

  private void withdraw(Entry old) {
    Entry leader = leaders.get(old.family());
    if (leader != null && leader.id() == old.id()) {
      leaders.put(old.family(), null);
    }
    if (!old.earlier().isEmpty()) {
      setFormer(old.family(), ofFamily(old.family()).stream().flatMap(e -> e.earlier().stream()));
    }
  }

  private void setFormer(long family, Stream<Long> ids) {
    formerFamilies.put(family, ids.filter(id -> id != family).distinct().sorted().toList());
  }

  private static long textKey(Entry entry) {
    return IdLists.bucket(entry.quote().text());
  }

  private static void move(IdLists lists, long id, @Nullable Long from, long to) {
    if (from == null || from != to) {
      if (from != null) {
        lists.remove(from, id);
      }
      lists.add(to, id);
    }
  }

  private List<Entry> resolve(List<Long> ids) {
    return ids.stream().map(this::get).toList();
  }
}
