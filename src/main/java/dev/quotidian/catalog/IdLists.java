package dev.quotidian.catalog;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of ids under each key, newest first, forked as a {@link Table} is. */
final class IdLists {
  /** About one bucket for each text of a full catalog. */
  private static final int BUCKETS = 1 << 20;

  private record Link(int id, @Nullable Link next) {}

  private final Table<Link> lists;

  IdLists() {
    this(new Table<>());
  }

  private IdLists(Table<Link> lists) {
    this.lists = lists;
  }

  /** The key for a string, which other strings may share. */
  static long bucket(String text) {
    int hash = text.hashCode();
    return (hash ^ hash >>> 20) & (BUCKETS - 1);
  }

  IdLists fork() {
    return new IdLists(lists.fork());
  }

  List<Long> get(long key) {
    List<Long> ids = new ArrayList<>();
    for (Link link = lists.get(key); link != null; link = link.next) {
      ids.add((long) link.id);
    }
    return ids;
  }

  void add(long key, long id) {
    lists.put(key, new Link(Math.toIntExact(id), lists.get(key)));
  }

  /**
   * Takes time in the id's distance from the front, so remove many in the order of {@link #get}.
   */
  void remove(long key, long id) {
    Deque<Link> newer = new ArrayDeque<>();
    Link link = lists.get(key);
    for (; link != null && link.id != id; link = link.next) {
      newer.push(link);
    }
    if (link != null) {
      Link rest = link.next;
      for (Link kept : newer) {
        rest = new Link(kept.id, rest);
      }
      lists.put(key, rest);
    }
  }
}
