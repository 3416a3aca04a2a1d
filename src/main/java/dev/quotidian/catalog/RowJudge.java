package dev.quotidian.catalog;

import dev.quotidian.catalog.Draft.Standing;
import dev.quotidian.catalog.Entry.Origin;
import dev.quotidian.catalog.Outcome.Kind;
import dev.quotidian.catalog.Screener.Findings;
import dev.quotidian.text.Verdict;
import dev.quotidian.web.Problem;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Decides an import's rows, one after another, within one edit. */
final class RowJudge {

  /**
   * The rows of an export that an import has met so far.
   *
   * @param ids from the exporter's id to ours
   * @param ours our ids, as a set
   */
  record Exported(Table<Long> ids, Table<Boolean> ours) {
    Exported() {
      this(new Table<>(), new Table<>());
    }

    Exported fork() {
      return new Exported(ids.fork(), ours.fork());
    }
  }

  private record Result(long id, Outcome outcome) {}

  private final Edit edit;
  private final Screener screener;
  private final Admission admission;
  private final Limits limits;
  private final Exported exported;

  RowJudge(Edit edit, Screener screener, Limits limits, Exported exported) {
    this.edit = edit;
    this.screener = screener;
    this.admission = new Admission(edit, screener.names);
    this.limits = limits;
    this.exported = exported;
  }

  Exported exported() {
    return exported;
  }

  List<Outcome> judge(List<Draft> drafts) {
    List<Outcome> outcomes = screener.during(() -> drafts.stream().map(this::judge).toList());
    limits.requireRoom(edit);
    return outcomes;
  }

  private Outcome judge(Draft raw) {
    Draft draft;
    try {
      draft = limits.tidy(raw);
    } catch (Problem refusal) {
      return new Outcome(Kind.REJECTED, refusal.detail(), null);
    }
    Sample.remove(edit);
    Standing standing = draft.standing();
    if (standing == null
        || standing.id() <= 0
        || standing.id() >= Table.CAPACITY
        || exported.ids.get(standing.id()) != null) {
      return screened(draft).outcome;
    }
    Result result = asExported(draft, standing);
    exported.ids.put(standing.id(), result.id);
    exported.ours.put(result.id, true);
    return result.outcome;
  }

  private Result screened(Draft draft) {
    Result repeat = repeat(draft, id -> false);
    return repeat != null ? repeat : byVerdict(draft, screener.screen(draft, id -> false));
  }

  /** The exporter has judged the file's rows against each other; only the rest are news. */
  private Result asExported(Draft draft, Standing standing) {
    LongPredicate fromFile = id -> exported.ours.get(id) != null;
    Result repeat = repeat(draft, fromFile);
    if (repeat != null) {
      return repeat;
    }
    if (standing.status() == Status.ACTIVE) {
      return byVerdict(draft, screener.screen(draft, fromFile));
    }
    Findings findings = screener.screen(draft, id -> false);
    if (standing.status() == Status.REVIEW) {
      return review(draft, findings);
    }
    Long named = exported.ids.get(standing.duplicateOf());
    Entry leader = named == null ? null : edit.entries.leader(edit.entries.get(named).family());
    if (leader == null || !leader.is(Status.ACTIVE)) {
      return byVerdict(draft, findings);
    }
    String detail = "a duplicate of quote " + leader.id() + ", as exported";
    long id = admission.duplicate(draft, findings, leader.quote()).id();
    return new Result(id, new Outcome(Kind.DUPLICATE, detail, leader.quote()));
  }

  /** A row that is stored already only adds its tags. Null for any other. */
  private @Nullable Result repeat(Draft draft, LongPredicate ignored) {
    for (Entry same : edit.entries.withText(draft.text())) {
      Quote quote = same.quote();
      boolean sameAuthor =
          Objects.equals(draft.author(), quote.author())
              || (draft.author() == null && draft.standing() == null);
      if (same.live() && sameAuthor && !ignored.test(same.id())) {
        List<String> tags = Limits.union(quote.tags(), draft.tags());
        if (tags.size() > quote.tags().size()) {
          quote = edit.put(same.but().tags(tags)).quote();
        }
        return new Result(
            same.id(), new Outcome(Kind.DUPLICATE, "identical to quote " + same.id(), quote));
      }
    }
    return null;
  }

  private Result byVerdict(Draft draft, Findings findings) {
    if (findings.living().isEmpty() || stoodAlone(draft, findings)) {
      return new Result(
          admission.active(draft, findings, Origin.OWNER).id(), new Outcome(Kind.ADDED, "", null));
    }
    for (Resemblance match : findings.living()) {
      if (match.verdict() == Verdict.DUPLICATE && match.quote().status() == Status.ACTIVE) {
        long id = admission.duplicate(draft, findings, match.quote()).id();
        return new Result(
            id, new Outcome(Kind.DUPLICATE, describe("another wording of", match), match.quote()));
      }
    }
    return review(draft, findings);
  }

  /** Whether this very text was a saying of its own when it was deleted, as a split one is. */
  private boolean stoodAlone(Draft draft, Findings findings) {
    return findings.tombstones().stream()
        .map(match -> edit.entries.get(match.quote().id()))
        .anyMatch(
            old ->
                old.life() == Entry.Life.DELETED
                    && old.shown()
                    && old.quote().text().equals(draft.text()));
  }

  private Result review(Draft draft, Findings findings) {
    String reason = "in review when exported";
    long id = admission.review(draft, findings, Origin.OWNER, reason).id();
    Resemblance best = findings.living().isEmpty() ? null : findings.living().get(0);
    return new Result(
        id,
        best == null
            ? new Outcome(Kind.REVIEW, reason, null)
            : new Outcome(Kind.REVIEW, describe("resembles", best), best.quote()));
  }

  private static String describe(String relation, Resemblance match) {
    String conflict = match.authorConflict() ? ", with an author conflict" : "";
    return relation + " quote " + match.quote().id() + " (" + match.reason() + conflict + ")";
  }
}
