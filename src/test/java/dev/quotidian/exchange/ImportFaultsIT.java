package dev.quotidian.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.exchange.read.table.WorkbookTest;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Gibberish;
import dev.quotidian.testing.Store;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ImportFaultsIT {
  @Test
  void importThatWouldExhaustTheHeapIsRefusedAndTheServiceGoesOn() {
    try (App small = App.on(Store.EMBEDDED).heap("128m").start()) {
      String file = Gibberish.jsonLines(200_000, 1_000, 0);

      assertThat(small.admin().post("/api/v1/imports", file).expectProblem(409, "catalog-full"))
          .contains("-Xmx");
      small.visitor().get("/api/v1/quotes/next").expect(200);
    }
  }

  @Test
  void workbookOrAliasThatExpandsIsRefusedInASmallHeap() throws IOException {
    try (App small = App.on(Store.EMBEDDED).heap("256m").start()) {
      byte[] workbook = WorkbookTest.workbook("", "<si><t>a</t></si>".repeat(100_000), 200);
      String yaml = "- text: &t " + "go ".repeat(100_000) + "\n" + "- text: *t\n".repeat(100_000);

      assertThat(small.admin().post("/api/v1/imports", workbook).expectProblem(422, "unreadable"))
          .contains("unpacks to over");
      assertThat(small.admin().post("/api/v1/imports", yaml).expectProblem(422, "unreadable"))
          .contains("expand too far");
      small.visitor().get("/api/v1/quotes/next").expect(200);
    }
  }
}
