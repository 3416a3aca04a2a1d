package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Life;
import dev.quotidian.catalog.Entry.Origin;
import dev.quotidian.text.Match;
import dev.quotidian.text.SimilarityIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The similarity index of every wording and tombstone, brought up to a snapshot on demand. */
final class TextIndex {
  /** Enough to see past the duplicates of a much-reworded saying. */
  private static final int CANDIDATES = 50;

  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
  private final SimilarityIndex owned = new SimilarityIndex();

  /** Kept apart, so that the sample's words have no say in how an import is scored. */
  private final SimilarityIndex sample = new SimilarityIndex();

  private volatile Snapshot indexed = Snapshot.empty();
  private long version;

  void follow(Snapshot snapshot) {
    if (snapshot.revision() <= indexed.revision()) {
      return;
    }
    lock.writeLock().lock();
    try {
      Entries old = indexed.entries;
      if (snapshot.revision() > indexed.revision()) {
        snapshot.entries.changedSince(
            old, id -> update((int) id, old.find(id), snapshot.entries.find(id)));
        indexed = snapshot;
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  private void update(int id, @Nullable Entry old, @Nullable Entry now) {
    if (old != null
        && now != null
        && old.origin() == now.origin()
        && seen(old) == seen(now)
        && old.quote().text().equals(now.quote().text())) {
      return;
    }
    version++;
    if (old != null && seen(old)) {
      indexOf(old).remove(id);
    }
    if (now != null && seen(now)) {
      indexOf(now).add(id, now.quote().text());
    }
  }

  private static boolean seen(Entry entry) {
    return entry.life() != Life.GONE;
  }

  private SimilarityIndex indexOf(Entry entry) {
    return entry.origin() == Origin.SAMPLE ? sample : owned;
  }

  /** The index as one edit sees it: its base's texts, and its own new ones. */
  final class View {
    private final Edit edit;
    private SimilarityIndex overlay = new SimilarityIndex();
    private long overlaid = -1;
    private long lastAdded;

    View(Edit edit) {
      this.edit = edit;
    }

    /** Holds the index still for the work, which alone may call {@link #search}. */
    <T> T during(Supplier<T> work) {
      follow(edit.base);
      lock.readLock().lock();
      try {
        if (overlaid != version) {
          overlay = owned.overlay();
          overlaid = version;
          lastAdded = edit.base.lastId;
        }
        return work.get();
      } finally {
        lock.readLock().unlock();
      }
    }

    List<Match> search(String text) {
      // An edit's ids are shifted, since a dry run may outlast writes that take the same ones.
      while (lastAdded < edit.lastId) {
        Entry entry = edit.entries.find(++lastAdded);
        if (entry != null) {
          overlay.add((int) (lastAdded + Table.CAPACITY), entry.quote().text());
        }
      }
      List<Match> found = new ArrayList<>(overlay.search(text, CANDIDATES));
      if (edit.entries.totals().sample() > 0) {
        found.addAll(sample.search(text, CANDIDATES));
      }
      return found.stream()
          .filter(match -> match.id() <= edit.base.lastId || match.id() > Table.CAPACITY)
          .map(m -> new Match((int) (m.id() % Table.CAPACITY), m.verdict(), m.score(), m.reason()))
          .toList();
    }
  }
}
