package dev.quotidian.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stored texts that are the same saying as a given one. Searches may run together; the
 * caller keeps them apart from writes.
 */
public final class SimilarityIndex {
  private final @Nullable SimilarityIndex base;
  private final Map<Integer, String> texts = new HashMap<>();
  private final Map<String, Set<Integer>> postings = new HashMap<>();

  public SimilarityIndex() {
    this(null);
  }

  private SimilarityIndex(@Nullable SimilarityIndex base) {
    this.base = base;
  }

  /** A private layer that sees this index and its own additions, until this index changes. */
  public SimilarityIndex overlay() {
    return new SimilarityIndex(this);
  }

  /** Stores a text, in place of any that this layer has under the id. */
  public void add(int id, String text) {
    remove(id);
    texts.put(id, text);
    pairs(text).forEach(pair -> postings.computeIfAbsent(pair, k -> new HashSet<>()).add(id));
  }

  /** Forgets a text of this layer, if it has one under the id. */
  public void remove(int id) {
    String text = texts.remove(id);
    if (text != null) {
      pairs(text).forEach(pair -> postings.getOrDefault(pair, new HashSet<>()).remove(id));
    }
  }

  /** The matches, best first. */
  public List<Match> search(String text, int limit) {
    List<Match> matches = new ArrayList<>(base == null ? List.of() : base.search(text, limit));
    Set<String> pairs = pairs(text);
    Map<Integer, Integer> shared = new HashMap<>();
    for (String pair : pairs) {
      Set<Integer> ids = postings.getOrDefault(pair, Set.of());
      if (ids.size() < 200) {
        ids.forEach(id -> shared.merge(id, 1, Integer::sum));
      }
    }
    shared.forEach(
        (id, count) -> {
          if (2 * count > pairs.size()) {
            boolean same =
                Normaliser.fold(texts.getOrDefault(id, "")).equals(Normaliser.fold(text));
            matches.add(
                same
                    ? new Match(id, Verdict.DUPLICATE, 1, Reason.SAME_TEXT)
                    : new Match(id, Verdict.REVIEW, count / (pairs.size() + 1.0), Reason.REWORDED));
          }
        });
    return matches.stream().sorted(Match.BEST_FIRST).limit(limit).toList();
  }

  private static Set<String> pairs(String text) {
    Set<String> pairs = new HashSet<>(Set.of(Normaliser.fold(text)));
    List<String> words = Normaliser.words(text);
    for (int i = 1; i < words.size(); i++) {
      pairs.add(words.get(i - 1) + " " + words.get(i));
    }
    return pairs;
  }
}
