package dev.quotidian.catalog;

import dev.quotidian.catalog.Entry.Life;
import dev.quotidian.catalog.Entry.Origin;
import dev.quotidian.catalog.Screener.Findings;
import dev.quotidian.text.Verdict;
import java.util.List;

/** Stores a screened draft in one of the three statuses, and in the right family. */
final class Admission {
  private final Edit edit;
  private final NameIndex.View names;
  private final Families families;

  Admission(Edit edit, NameIndex.View names) {
    this.edit = edit;
    this.names = names;
    this.families = new Families(edit);
  }

  Entry active(Draft draft, Findings findings, Origin origin) {
    Entry entry = lead(start(draft).origin(origin).leading(Status.ACTIVE), findings);
    // Or every round of deleting and importing would leave the index one more copy.
    for (Entry old : edit.entries.withText(draft.text())) {
      if (!old.live() && old.family() == entry.family()) {
        edit.put(old.but().life(Life.GONE));
      }
    }
    return entry;
  }

  /** Holds it for review against its best match; the reason serves when it has none. */
  Entry review(Draft draft, Findings findings, Origin origin, String reason) {
    Doubt doubt =
        findings.living().stream()
            .findFirst()
            .map(best -> new Doubt(best.quote().id(), best.score(), best.reason(), null))
            .orElse(Doubt.unmatched(reason));
    return lead(start(draft).origin(origin).doubt(doubt), findings);
  }

  Entry duplicate(Draft draft, Findings findings, Quote active) {
    Entry entry =
        edit.put(start(draft).family(active.family()).status(Status.DUPLICATE, active.id()));
    inherit(findings.tombstones(), entry.family());
    return entry;
  }

  /** Takes over the family of the closest tombstone, so that its viewers aren't shown it anew. */
  private Entry lead(EntryBuilder builder, Findings findings) {
    for (Resemblance tombstone : findings.tombstones()) {
      if (release(tombstone)) {
        builder.family(edit.entries.get(tombstone.quote().id()).family());
        break;
      }
    }
    Entry entry = edit.put(builder);
    inherit(findings.tombstones(), entry.family());
    return entry;
  }

  private void inherit(List<Resemblance> tombstones, long heir) {
    for (Resemblance tombstone : tombstones) {
      long id = tombstone.quote().id();
      if (tombstone.verdict() == Verdict.DUPLICATE
          && edit.entries.get(id).family() != heir
          && release(tombstone)) {
        families.inherit(edit.entries.get(id).family(), heir);
      }
    }
  }

  /** Whether the tombstone's family is free to take, once it has left any quote edited from it. */
  private boolean release(Resemblance tombstone) {
    Entry entry = edit.entries.get(tombstone.quote().id());
    boolean vacant = edit.entries.leader(entry.family()) == null;
    // Even a deleted quote, once edited, may be another saying than the wording that comes back.
    if (tombstone.verdict() == Verdict.DUPLICATE && (!vacant || entry.life() == Life.REWORDED)) {
      families.split(entry.id(), Status.ACTIVE);
      return true;
    }
    return vacant;
  }

  private EntryBuilder start(Draft draft) {
    return new EntryBuilder(edit.nextId(), draft.text(), edit.at)
        .author(draft.author(), names.register(draft.author()))
        .tags(draft.tags())
        .source(draft.source())
        .extra(draft.extra());
  }
}
