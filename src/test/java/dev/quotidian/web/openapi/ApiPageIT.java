package dev.quotidian.web.openapi;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Browser;
import dev.quotidian.testing.PrefixProxy;
import dev.quotidian.testing.Store;
import org.junit.jupiter.api.Test;

/** The page on which the API is browsed and tried. */
class ApiPageIT {

  @Test
  void theConsoleLinksAPageThatDrawsAQuoteBehindAPathPrefix() {
    try (App app = App.on(Store.EMBEDDED).shared();
        PrefixProxy proxy = new PrefixProxy(app, false);
        Browser browser = new Browser()) {
      assertThat(app.admin().get("/admin/quotes").text()).contains("href=\"/assets/api.html\"");
      assertThat(app.visitor().get("/assets/api.html").header("Content-Security-Policy"))
          .contains("script-src 'self';");

      Page page = browser.visitor(proxy.url("/assets/api.html"));
      Locator draw = page.locator("#operations-draw-drawQuote");
      draw.locator(".opblock-summary-control").click();
      draw.getByText("Try it out").click();
      draw.getByText("Execute").click();

      assertThat(draw.locator(".request-url")).containsText(proxy.url("/api/v1/quotes/next"));
      assertThat(draw.locator(".live-responses-table")).containsText("shownAt");
      assertThat(browser.errors()).isEmpty();
      Browser.screenshot(page, "api", 1440, ColorScheme.LIGHT);
      Browser.screenshot(page, "api-narrow", 390, ColorScheme.DARK);
    }
  }
}
