package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Life;
import dev.quotidian.text.Match;
import dev.quotidian.text.Reason;
import dev.quotidian.text.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/** Turns the wordings that a text is like into the families that it may belong to. */
final class Screener {
  private static final Comparator<Resemblance> BEST_FIRST =
      Comparator.comparing(Resemblance::verdict)
          .thenComparingDouble(Resemblance::score)
          .reversed()
          .thenComparingLong(match -> match.quote().id());

  /**
   * Both lists are best first.
   *
   * @param living families that have a quote
   * @param tombstones wordings that nothing living answers for
   */
  record Findings(List<Resemblance> living, List<Resemblance> tombstones) {}

  final NameIndex.View names;
  private final TextIndex.View texts;
  private final Edit edit;

  Screener(Edit edit, TextIndex texts, NameIndex names) {
    this.edit = edit;
    this.texts = texts.new View(edit);
    this.names = names.new View(edit);
  }

  /** Holds the index still for the work, which alone may call {@link #screen}. */
  <T> T during(Supplier<T> work) {
    return texts.during(work);
  }

  Findings screen(Draft draft, LongPredicate ignored) {
    List<Match> found = new ArrayList<>();
    for (Entry same : edit.entries.withText(draft.text())) {
      found.add(new Match((int) same.id(), Verdict.DUPLICATE, 1, Reason.SAME_TEXT));
    }
    found.addAll(texts.search(draft.text()));
    Map<Long, List<Match>> families = new LinkedHashMap<>();
    for (Match match : found) {
      Entry entry = edit.entries.find(match.id());
      if (entry != null && entry.life() != Life.GONE && !ignored.test(entry.id())) {
        families.computeIfAbsent(entry.family(), family -> new ArrayList<>()).add(match);
      }
    }
    long author = families.isEmpty() ? Quote.NONE : names.identify(draft.author());
    List<Resemblance> living = new ArrayList<>();
    List<Resemblance> tombstones = new ArrayList<>();
    families.forEach(
        (family, matches) -> {
          Entry leader = edit.entries.leader(family);
          // An edit may have made the quote another saying, which its old wording can't speak for.
          boolean alive =
              leader != null && matches.stream().anyMatch(m -> wording(m).life() != Life.REWORDED);
          matches.stream()
              .map(m -> judge(m, alive && leader != null ? leader : wording(m), draft, author))
              .min(BEST_FIRST)
              .ifPresent(alive ? living::add : tombstones::add);
        });
    living.sort(BEST_FIRST);
    tombstones.sort(BEST_FIRST);
    return new Findings(living, tombstones);
  }

  private Resemblance judge(Match match, Entry shown, Draft draft, long author) {
    long theirs = wording(match).quote().authorId();
    long leaders = shown.quote().authorId();
    boolean known = author != Quote.NONE && (author == theirs || author == leaders);
    boolean conflict =
        draft.author() != null && !known && (theirs != Quote.NONE || leaders != Quote.NONE);
    // Someone quoting a line of another's is likelier than a wrong name, so a person must look.
    Verdict verdict =
        conflict && match.reason() == Reason.EXCERPT ? Verdict.REVIEW : match.verdict();
    return new Resemblance(shown.quote(), verdict, match.score(), match.reason().label(), conflict);
  }

  private Entry wording(Match match) {
    return edit.entries.get(match.id());
  }
}
