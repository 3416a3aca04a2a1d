package dev.quotidian.catalog;

import dev.quotidian.catalog.log.ChangeLog;
import dev.quotidian.web.Problem;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * This replica's catalog. Read it through a {@link #snapshot}; change it through {@link Quotes},
 * {@link Imports}, {@link Reviews} and {@link Authors}, which all block.
 */
@Singleton
public final class Catalog implements CatalogView {
  /** Longer than any day in any zone, with room for a change of zone. */
  static final Duration SPLIT_MEMORY = Duration.ofHours(50);

  final Limits limits;
  final Journal journal;
  final TextIndex texts = new TextIndex();
  final NameIndex names = new NameIndex();
  private final CatalogConfig config;
  private final Clock clock;

  /** Why there is nothing to read yet, or null once there is. */
  private volatile @Nullable Problem notLoaded =
      Problem.unavailable("The catalog is still loading. Try again.", null);

  /** Touches no store: {@link #refresh} does. */
  public Catalog(ChangeLog log, CatalogConfig config, Clock clock) {
    this.config = config;
    this.clock = clock;
    limits = new Limits(config);
    journal = new Journal(log, clock);
  }

  /** Loads all that has been committed, and the sample into a new store. Blocks. */
  public Snapshot refresh() {
    try {
      if (journal.catchUp().revision() == 0) {
        journal.write(this::found);
      }
    } catch (Problem e) {
      if (!loaded()) {
        notLoaded = e;
      }
      throw e;
    }
    Snapshot latest = journal.latest();
    names.follow(latest);
    notLoaded = null;
    return latest;
  }

  private boolean found(Edit edit) {
    boolean first = edit.base.revision() == 0;
    if (first && config.sample()) {
      Sample.add(edit, names.new View(edit));
    }
    return first;
  }

  public boolean loaded() {
    return notLoaded == null;
  }

  /** The catalog as it is now, from memory; a 503 until it has been loaded. */
  public Snapshot snapshot() {
    Problem reason = notLoaded;
    if (reason != null) {
      throw reason;
    }
    return journal.latest();
  }

  @Override
  public void requireLoaded() {
    requireSettled(snapshot());
  }

  static void requireSettled(Snapshot snapshot) {
    if (snapshot.restoring()) {
      throw new Problem(
          503,
          "restoring",
          "A restore is under way, or was interrupted. Wait for it, or send the backup again.",
          Duration.ofSeconds(5),
          null);
    }
  }

  @Override
  public long revision() {
    return journal.latest().revision();
  }

  @Override
  public @Nullable Quote find(long id) {
    return snapshot().find(id);
  }

  @Override
  public @Nullable Quote findEvenDeleted(long id) {
    Entry entry = snapshot().entries.find(id);
    return entry == null ? null : entry.quote();
  }

  @Override
  public @Nullable Quote findSuccessor(long id) {
    return snapshot().findSuccessor(id);
  }

  @Override
  public List<Quote> active(Selection selection) {
    return snapshot().active(selection);
  }

  /** Also knows a spelling that no quote has, when it would be joined safely. */
  @Override
  public long author(String spellingOrId) {
    Snapshot snapshot = snapshot();
    long known = snapshot.author(spellingOrId);
    return known != Quote.NONE
        ? known
        : snapshot.people.current(names.lookup(spellingOrId).join().orElse(0));
  }

  @Override
  public List<Long> formerFamilies(long family) {
    return journal.latest().entries.formerFamilies(family);
  }

  @Override
  public List<Long> formerAuthors(long author) {
    return journal.latest().people.former(author, clock.instant().minus(SPLIT_MEMORY));
  }

  /** Commits what the work does to the newest revision. The work may run several times. */
  <T> T write(Function<Edit, T> work) {
    snapshot();
    T result =
        journal.write(
            edit -> {
              requireSettled(edit.base);
              return work.apply(edit);
            });
    names.follow(journal.latest());
    return result;
  }

  /** An edit of the newest revision that will never be committed. */
  Edit rehearse() {
    requireLoaded();
    return journal.edit(journal.catchUp());
  }

  Screener screener(Edit edit) {
    return new Screener(edit, texts, names);
  }
}
