package dev.quotidian.quotable;

import dev.quotidian.catalog.Changes;
import dev.quotidian.catalog.Listing;
import dev.quotidian.catalog.Snapshot;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Another listing's items under their keys, of which each may have any number. */
record Index<T>(Listing<T> source, Function<T, Stream<String>> keys)
    implements Listing<Index.Row<T>> {
  record Row<T>(String key, T item) {}

  /** The items under this key, in the source's order. */
  List<T> find(Snapshot snapshot, String key) {
    List<Row<T>> rows = snapshot.list(this);
    int from = 0;
    for (int to = rows.size(); from < to; ) {
      int middle = (from + to) >>> 1;
      if (rows.get(middle).key().compareTo(key) < 0) {
        from = middle + 1;
      } else {
        to = middle;
      }
    }
    return rows.subList(from, rows.size()).stream()
        .takeWhile(row -> row.key().equals(key))
        .map(Row::item)
        .toList();
  }

  @Override
  public Comparator<Row<T>> order() {
    return Comparator.<Row<T>, String>comparing(Row::key).thenComparing(Row::item, source.order());
  }

  @Override
  public List<Row<T>> make(Snapshot snapshot) {
    return snapshot.list(source).stream().flatMap(this::rows).sorted(order()).toList();
  }

  @Override
  public Stream<Row<T>> stale(List<Row<T>> kept, Changes changes) {
    // An item with several keys is there several times.
    List<T> items = kept.stream().map(Row::item).toList();
    return source.stale(items, changes).distinct().flatMap(this::rows);
  }

  @Override
  public Stream<Row<T>> fresh(Snapshot snapshot, Changes changes) {
    return source.fresh(snapshot, changes).flatMap(this::rows);
  }

  private Stream<Row<T>> rows(T item) {
    return keys.apply(item).distinct().map(key -> new Row<>(key, item));
  }
}
