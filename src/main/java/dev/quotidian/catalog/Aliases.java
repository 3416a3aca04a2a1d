package dev.quotidian.catalog;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Finds the authors who may be one person: by their names, and by the sayings that they share. */
final class Aliases {
  /** A saying credited to more people than this says nothing about any two of them. */
  private static final int MOST_CLAIMANTS = 5;

  private record Pair(long low, long high) {
    static Pair of(long a, long b) {
      return new Pair(Math.min(a, b), Math.max(a, b));
    }
  }

  private Aliases() {}

  /** The likeliest first: both kinds of evidence, then more shared sayings, then similar names. */
  static List<Alias> propose(Snapshot snapshot, NameIndex names) {
    Map<Long, Author> authors =
        Tally.authors(snapshot.entries.all().filter(Entry::live).map(Entry::quote)).stream()
            .collect(Collectors.toMap(Author::id, author -> author));
    Set<Pair> byName = byName(authors, names);
    Map<Pair, List<Quote>> shared = bySaying(snapshot.entries);
    Set<Pair> pairs = new LinkedHashSet<>(byName);
    pairs.addAll(shared.keySet());
    List<Alias> aliases = new ArrayList<>();
    for (Pair pair : pairs) {
      Author low = authors.get(pair.low);
      Author high = authors.get(pair.high);
      if (low != null && high != null && !apart(snapshot.people, pair)) {
        boolean intoLow = low.count() >= high.count();
        List<Quote> sayings = shared.getOrDefault(pair, List.of());
        aliases.add(
            new Alias(intoLow ? high : low, intoLow ? low : high, byName.contains(pair), sayings));
      }
    }
    aliases.sort(
        Comparator.comparingInt(Aliases::strength)
            .reversed()
            .thenComparingLong(alias -> alias.into().id())
            .thenComparingLong(alias -> alias.author().id()));
    return List.copyOf(aliases);
  }

  /** One shared saying alone is most often a wrong credit, so it ranks below a similar name. */
  private static int strength(Alias alias) {
    int shared = Math.min(alias.shared().size(), 100);
    return 2 * shared + (alias.similarNames() ? (shared > 0 ? 1000 : 3) : 0);
  }

  private static Set<Pair> byName(Map<Long, Author> authors, NameIndex names) {
    Set<Pair> pairs = new HashSet<>();
    for (Author author : authors.values()) {
      for (String spelling : author.spellings()) {
        for (int other : names.lookup(spelling).proposals()) {
          if (other != author.id()) {
            pairs.add(Pair.of(author.id(), other));
          }
        }
      }
    }
    return pairs;
  }

  private static Map<Pair, List<Quote>> bySaying(Entries entries) {
    Map<Long, Set<Long>> claimants = new HashMap<>();
    entries
        .all()
        .filter(entry -> entry.is(Status.DUPLICATE) && entry.quote().authorId() != Quote.NONE)
        .map(Entry::quote)
        .forEach(
            q ->
                claimants
                    .computeIfAbsent(q.duplicateOf(), id -> new TreeSet<>())
                    .add(q.authorId()));
    Map<Pair, List<Quote>> shared = new HashMap<>();
    claimants.forEach(
        (id, authors) -> {
          Quote saying = entries.get(id).quote();
          authors.add(saying.authorId());
          authors.remove(Quote.NONE);
          if (authors.size() > MOST_CLAIMANTS) {
            return;
          }
          for (long a : authors) {
            authors.stream()
                .filter(b -> b > a)
                .forEach(
                    b ->
                        shared.computeIfAbsent(new Pair(a, b), p -> new ArrayList<>()).add(saying));
          }
        });
    return shared;
  }

  private static boolean apart(People people, Pair pair) {
    return denies(people, pair.low, pair.high) || denies(people, pair.high, pair.low);
  }

  private static boolean denies(People people, long author, long other) {
    return people.group(author).stream()
        .flatMap(person -> person.apart().stream())
        .anyMatch(id -> people.current(id) == other);
  }
}
