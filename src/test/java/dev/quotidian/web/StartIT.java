package dev.quotidian.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quotidian.testing.App;
import dev.quotidian.testing.Store;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StartIT {
  @ParameterizedTest
  @EnumSource
  void onlyTheRightPasswordSignsIn(Store store) {
    try (App app = App.on(store).start()) {
      app.admin().get("/q/openapi").expect(200);
      app.visitor().signedIn("admin", "wrong").get("/q/openapi").expect(401);
      assertThat(app.log()).doesNotContain(App.PASSWORD);
    }
  }
}
