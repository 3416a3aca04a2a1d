package dev.quotidian.catalog;

import dev.quotidian.text.Normaliser;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every person by id and by spelling. Forked as a {@link Table} is. */
final class People {
  private final Table<Person> byId;
  private final IdLists bySpelling;
  private final IdLists byKey;
  private long lastId;

  People() {
    byId = new Table<>();
    bySpelling = new IdLists();
    byKey = new IdLists();
  }

  /** Forks the other. */
  People(People other) {
    byId = other.byId.fork();
    bySpelling = other.bySpelling.fork();
    byKey = other.byKey.fork();
    lastId = other.lastId;
  }

  long lastId() {
    return lastId;
  }

  @Nullable Person find(long id) {
    return byId.get(id);
  }

  Person get(long id) {
    return Objects.requireNonNull(byId.get(id));
  }

  Stream<Person> all() {
    return byId.values();
  }

  /** The id that this one has after every merge, or {@link Quote#NONE} when it is unknown. */
  long current(long id) {
    Person person = byId.get(id);
    while (person != null && person.into() != Quote.NONE) {
      person = byId.get(person.into());
    }
    return person == null ? Quote.NONE : person.id();
  }

  /** The person who holds exactly this spelling, before any merge, or {@link Quote#NONE}. */
  long holder(String spelling) {
    for (long id : bySpelling.get(IdLists.bucket(spelling))) {
      if (get(id).spellings().contains(spelling)) {
        return id;
      }
    }
    return Quote.NONE;
  }

  /** Like {@link #holder}, or else the oldest whose spelling differs in form alone. */
  long holderOfLike(String spelling) {
    long exact = holder(spelling);
    if (exact != Quote.NONE) {
      return exact;
    }
    String key = Normaliser.fold(spelling);
    return byKey.get(IdLists.bucket(key)).stream()
        .filter(id -> get(id).spellings().stream().map(Normaliser::fold).anyMatch(key::equals))
        .min(Long::compare)
        .orElse(Quote.NONE);
  }

  /** The person, followed by all who were merged in, however indirectly. */
  List<Person> group(long id) {
    List<Person> group = new ArrayList<>(List.of(get(id)));
    for (int i = 0; i < group.size(); i++) {
      group.get(i).merged().forEach(each -> group.add(get(each)));
    }
    return group;
  }

  List<String> spellings(long id) {
    return group(id).stream().flatMap(person -> person.spellings().stream()).toList();
  }

  /** The other ids under which the author may have been shown since the given time. */
  List<Long> former(long id, Instant since) {
    Person person = byId.get(id);
    if (person == null || (person.merged().isEmpty() && person.leftAt().isBefore(since))) {
      return List.of();
    }
    List<Long> ids = new ArrayList<>();
    for (Person each : group(id)) {
      ids.add(each.id());
      if (!each.leftAt().isBefore(since)) {
        ids.addAll(each.left());
      }
    }
    return ids.stream().filter(each -> each != id).distinct().toList();
  }

  void changedSince(People older, LongConsumer changed) {
    byId.changedSince(older.byId, changed);
  }

  void put(Person person) {
    Person old = byId.get(person.id());
    byId.put(person.id(), person);
    lastId = Math.max(lastId, person.id());
    // A spelling that has moved on leaves its links behind: look-ups check what they find.
    for (String spelling : person.spellings()) {
      if (old == null || !old.spellings().contains(spelling)) {
        bySpelling.add(IdLists.bucket(spelling), person.id());
        byKey.add(IdLists.bucket(Normaliser.fold(spelling)), person.id());
      }
    }
  }
}
