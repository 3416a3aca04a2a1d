package dev.quotidian.catalog;

import dev.quotidian.catalog.RowJudge.Exported;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;

/** Takes in imports: a real one commits step by step, and a dry one keeps one edit to itself. */
@Singleton
public final class Imports implements Intake.Source {
  /** Other writers get their turn between steps. */
  private static final int STEP = 500;

  private final Catalog catalog;

  public Imports(Catalog catalog) {
    this.catalog = catalog;
  }

  @Override
  public Intake begin(boolean dryRun) {
    if (!dryRun) {
      return new Committing();
    }
    RowJudge judge = judge(catalog.rehearse(), new Exported());
    return judge::judge;
  }

  private RowJudge judge(Edit edit, Exported exported) {
    return new RowJudge(edit, catalog.screener(edit), catalog.limits, exported);
  }

  private final class Committing implements Intake {
    private Exported exported = new Exported();
    private int attempts;

    private record Step(List<Outcome> outcomes, Exported exported) {}

    @Override
    public List<Outcome> take(List<Draft> drafts) {
      List<Outcome> outcomes = new ArrayList<>();
      while (outcomes.size() < drafts.size()) {
        List<Draft> rest = drafts.subList(outcomes.size(), drafts.size());
        attempts = 0;
        Step step = catalog.write(edit -> attempt(edit, rest));
        exported = step.exported;
        outcomes.addAll(step.outcomes);
      }
      return outcomes;
    }

    /** Each lost race halves the step, or another replica's quick writes would always win. */
    private Step attempt(Edit edit, List<Draft> rest) {
      int size = Math.max(1, STEP >> Math.min(attempts++, 16));
      RowJudge judge = judge(edit, exported.fork());
      return new Step(judge.judge(rest.subList(0, Math.min(size, rest.size()))), judge.exported());
    }
  }
}
