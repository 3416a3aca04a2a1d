package dev.quotidian.catalog;

import java.time.Instant;

/** A private copy of the catalog to make a change in. Dropping it changes nothing. */
final class Edit {
  final Snapshot base;
  final Instant at;
  final Entries entries;
  final People people;

  /** The highest id that a quote or a family has ever had. */
  long lastId;

  boolean restoring;

  Edit(Snapshot base, Instant at) {
    this.base = base;
    this.at = at;
    entries = new Entries(base.entries);
    people = new People(base.people);
    lastId = base.lastId;
    restoring = base.restoring();
  }

  long nextId() {
    return ++lastId;
  }

  Entry put(EntryBuilder builder) {
    Entry entry = builder.build(at);
    entries.put(entry);
    return entry;
  }

  /** The quote with this id, or a 404. */
  Entry live(long id) {
    Entry entry = entries.find(id);
    if (entry == null || !entry.live()) {
      throw Ids.noQuote(Long.toString(id));
    }
    return entry;
  }

  /** The current id of the author with this one, or a 404. */
  long author(long id) {
    long current = people.current(id);
    if (current == Quote.NONE) {
      throw Ids.noAuthor(Long.toString(id));
    }
    return current;
  }

  /** Ends the edit: nothing may be written to it afterwards. */
  Snapshot finish(long revision) {
    return new Snapshot(revision, lastId, restoring, entries, people, base.lists);
  }
}
