package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Life;
import dev.quotidian.catalog.Entry.Origin;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The quotes that wait for a person, and that person's decisions. Every method blocks. */
@Singleton
public final class Reviews {

  /**
   * A quote in review.
   *
   * @param match the quote that it resembles, or null, and then it can only be kept or rejected
   * @param submitted whether a visitor sent it
   */
  public record Item(
      Quote quote,
      @Nullable Quote match,
      double score,
      String reason,
      boolean authorConflict,
      boolean submitted) {}

  /** A quote that was left as it is, and why, in a sentence. */
  public record Skipped(long id, String reason) {}

  /** What a decision or an undo did. */
  public record Result(List<Long> done, List<Skipped> skipped) {}

  private final Catalog catalog;

  public Reviews(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Oldest first, so a match that is itself in review comes before those that resemble it. */
  public List<Item> queue() {
    Snapshot snapshot = catalog.snapshot();
    return snapshot.list(Listing.quotes(Set.of(Status.REVIEW), Selection.ALL)).stream()
        .map(quote -> item(snapshot.entries, snapshot.entries.get(quote.id())))
        .toList();
  }

  /** Decides on all the quotes in one change. */
  public Result decide(Collection<Long> ids, Decision decision) {
    return each(ids, Comparator.naturalOrder(), (edit, entry) -> decide(edit, entry, decision));
  }

  /** Puts decided quotes back in review, whichever replica took the decision, and whenever. */
  public Result undo(Collection<Long> ids) {
    return each(ids, Comparator.reverseOrder(), Reviews::undo);
  }

  /** The step gives a reason for skipping, or the empty string. */
  private Result each(
      Collection<Long> ids, Comparator<Long> order, BiFunction<Edit, Entry, String> step) {
    return catalog.write(
        edit -> {
          List<Long> done = new ArrayList<>();
          List<Skipped> skipped = new ArrayList<>();
          for (long id : ids.stream().distinct().sorted(order).toList()) {
            Entry entry = edit.entries.find(id);
            String reason =
                entry == null ? "There is no quote " + id + "." : step.apply(edit, entry);
            if (reason.isEmpty()) {
              done.add(id);
            } else {
              skipped.add(new Skipped(id, reason));
            }
          }
          return new Result(done, skipped);
        });
  }

  private static String decide(Edit edit, Entry entry, Decision decision) {
    long id = entry.id();
    Doubt doubt = entry.doubt();
    if (!entry.is(Status.REVIEW) || doubt == null) {
      return "Quote " + id + " is no longer in review.";
    }
    Families families = new Families(edit);
    long matched = doubt.match();
    if (decision == Decision.KEEP_BOTH) {
      families.promote(id);
    } else if (decision == Decision.REJECT) {
      families.delete(id);
    } else {
      Entry match = match(edit.entries, entry);
      if (match == null) {
        return "Quote " + id + " has no match to merge with. Keep it or reject it.";
      }
      if (!match.is(Status.ACTIVE)) {
        return "Quote %d resembles quote %d, which is in review too. Decide on that first."
            .formatted(id, match.id());
      }
      matched = match.id();
      families.merge(id, match);
      if (decision == Decision.PREFER_NEW) {
        families.promote(id);
      }
    }
    edit.put(edit.entries.get(id).but().doubt(doubt.decided(matched, decision)));
    return "";
  }

  private static String undo(Edit edit, Entry entry) {
    long id = entry.id();
    Doubt doubt = entry.doubt();
    if (doubt == null
        || doubt.decision() == null
        || entry.live() == (doubt.decision() == Decision.REJECT)) {
      return "Quote " + id + " has no decision to undo.";
    }
    Families families = new Families(edit);
    Entry leader = edit.entries.leader(entry.family());
    Entry match = edit.entries.find(doubt.match());
    if (!entry.live()) {
      // Another quote may have taken over the tombstones that it shared a family with.
      edit.put(
          entry
              .but()
              .life(Life.LIVE)
              .status(leader == null ? Status.REVIEW : Status.DUPLICATE, Quote.NONE));
    } else if (entry.leads() && match != null && match.live() && match.family() == entry.family()) {
      families.promote(match.id());
    }
    families.reopen(id);
    edit.put(edit.entries.get(id).but().doubt(doubt.decided(doubt.match(), null)));
    return "";
  }

  private static Item item(Entries entries, Entry entry) {
    Doubt doubt = entry.doubt() == null ? Doubt.unmatched("") : entry.doubt();
    Entry match = match(entries, entry);
    long ours = entry.quote().authorId();
    long theirs = match == null ? Quote.NONE : match.quote().authorId();
    return new Item(
        entry.quote(),
        match == null ? null : match.quote(),
        doubt.score(),
        doubt.reason(),
        ours != Quote.NONE && theirs != Quote.NONE && ours != theirs,
        entry.origin() == Origin.VISITOR);
  }

  /** Who stands for its match now; or, if that was rejected, for the match's own older match. */
  private static @Nullable Entry match(Entries entries, Entry entry) {
    Entry each = entry;
    while (each.doubt() != null) {
      Entry match = entries.find(each.doubt().match());
      Entry leader = match == null ? null : entries.leader(match.family());
      if (leader != null && leader.id() != entry.id()) {
        return leader;
      }
      if (match == null || match.id() >= each.id()) {
        break;
      }
      each = match;
    }
    return null;
  }
}
