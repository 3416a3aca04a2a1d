package dev.quotidian.webhook;

import static dev.quotidian.webhook.Receiver.hooksOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Client;
import dev.quotidian.testing.Console;
import dev.quotidian.testing.Store;
import dev.quotidian.testing.Wait;
import dev.quotidian.webhook.Receiver.Received;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WebhookIT {
  private static final String HOOKS = hooksOf("daily");
  private static final String ADVANCE = "/api/v1/channels/daily/advance";

  @ParameterizedTest
  @EnumSource
  void showingsArePostedSignedRetriedAndWithdrawn(Store store) throws Exception {
    try (App app = App.on(store).with(Receiver.NETWORKS, "127.0.0.1").start();
        Receiver receiver = new Receiver();
        Receiver silent = new Receiver()) {
      Client admin = app.admin();
      admin.get("/api/v1/quotes/current?channel=daily").expect(200);
      JsonNode hook = receiver.subscribe(app, "daily");
      String secret = hook.get("secret").asText();
      silent.answer = Receiver.SILENCE;
      silent.subscribe(app, "daily");

      List<String> shown =
          Stream.generate(() -> admin.post(ADVANCE).expect(200).text()).limit(3).toList();
      receiver.await(3);
      assertThat(receiver.posts).extracting(Received::body).isEqualTo(shown);
      Received first = receiver.await(1);
      new Webhook(secret).verify(first.body(), first.headers());
      assertThat(first.path()).isEqualTo("/hush?key=hush");

      receiver.answer = Receiver.status(429, "Retry-After", "3");
      String blocked = admin.post(ADVANCE).json().at("/quote/id").asText();
      Received refused = receiver.await(4);
      Console console = new Console(app);
      Wait.until("Health shows it", () -> console.page("/health").contains("answered 429"));
      Received retry = receiver.await(5);
      assertThat(retry.id()).isEqualTo(refused.id());
      assertThat(retry.at()).isAfter(refused.at().plusMillis(2_900));

      receiver.answer = Receiver.status(204);
      admin.patch("/api/v1/quotes/" + blocked, Map.of("status", "blocked")).expect(200);
      assertThat(receiver.await(6).id()).isNotEqualTo(refused.id());
      Wait.until("it is withdrawn", () -> admin.get(HOOKS).text().contains("withdrawn"));
      JsonNode tested =
          admin.post(HOOKS + "/" + hook.get("id").asText() + "/test").expect(200).json();
      assertThat(tested.get("deliveries").findValuesAsText("state"))
          .containsExactly(
              "delivered", "delivered", "withdrawn", "delivered", "delivered", "delivered");
      assertThat(receiver.posts).hasSize(7);
      assertThat(
              List.of(
                  admin.get(HOOKS).text(),
                  admin.get("/q/metrics").text(),
                  app.log(),
                  console.page("/health"),
                  console.page("/channels/3/webhooks")))
          .allSatisfy(text -> assertThat(text).doesNotContain("hush", secret, " ERROR "));

      // Each of these is up for less time than lies between two polls.
      List<String> pinned = new ArrayList<>();
      for (String id : List.of("11", "12", "13")) {
        admin.put("/api/v1/calendar/daily/today?force=true", Map.of("quote", id)).expect(200);
        pinned.add(
            admin.get("/api/v1/quotes/current?channel=daily").json().at("/quote/id").toString());
      }
      Wait.until(
          "all are posted",
          () ->
              pinned.stream()
                  .allMatch(
                      id ->
                          receiver.posts.stream()
                              .anyMatch(post -> post.body().contains("\"id\":" + id))));

      admin.delete(HOOKS + "/" + hook.get("id").asText()).expect(200);
      admin.delete(HOOKS + "/" + hook.get("id").asText()).expectProblem(404, "no-webhook");
      admin.delete("/api/v1/channels/daily").expect(200);
      admin.put("/api/v1/channels/daily", Map.of("every", "P1D")).expect(200);
      assertThat(admin.get(HOOKS).json().get("webhooks")).isEmpty();
    }
  }

  @Test
  void aBadWebhookIsRefusedWithoutItsUrl() throws IOException {
    try (App app = App.on(Store.EMBEDDED).shared();
        Receiver receiver = new Receiver()) {
      Client admin = app.admin();
      String url = receiver.url();
      assertThat(admin.post(HOOKS, Map.of("url", url)).expectProblem(422, "private-address"))
          .doesNotContain("hush");
      for (String bad :
          List.of(
              "",
              "hush",
              url.replace("http", "ftp"),
              url.replace("//", "//a:hush@"),
              url + " x",
              url + "x".repeat(2_000))) {
        assertThat(admin.post(HOOKS, Map.of("url", bad)).expectProblem(400, "invalid"))
            .doesNotContain("hush");
      }
      admin.post(HOOKS, Map.of("url", url, "format", "fax")).expectProblem(400, "invalid");
      admin.post(hooksOf("default"), Map.of("url", url)).expectProblem(409, "not-scheduled");
      assertThat(receiver.posts).isEmpty();
    }
  }
}
