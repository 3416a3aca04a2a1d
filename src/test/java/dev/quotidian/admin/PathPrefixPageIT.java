package dev.quotidian.admin;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.LoadState;
import dev.quotidian.testing.App;
import dev.quotidian.testing.PrefixProxy;
import dev.quotidian.testing.Store;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The console and the visitors' pages, behind a proxy that answers 404 outside its prefix. */
class PathPrefixPageIT extends ConsoleInBrowser {
  private static final String TEXT = "Moles survey the cellar at <a href=\"/admin\"> by night.";

  /** Whatever an attribute is called, a path in it must be under the prefix. */
  private static final String STRAY_PATHS =
      """
      () => [...document.querySelectorAll('*')].flatMap(it => [...it.attributes])
        .filter(it => !['value', 'aria-keyshortcuts'].includes(it.name) && /^\\/(?!quotes\\/)/.test(it.value))
        .map(it => it.ownerElement.outerHTML)""";

  @Test
  void everyPageStaysUnderThePrefix() {
    app = App.on(Store.EMBEDDED).shared();
    try (PrefixProxy proxy = new PrefixProxy(app, true)) {
      page = browser.visitor(proxy.url("/admin/quotes/new"));
      page.fill("[name=username]", "admin");
      page.fill("[name=password]", App.PASSWORD);
      press("Sign in");
      assertThat(page).hasURL(proxy.url("/admin/quotes/new"));
      assertThat(page.context().cookies())
          .anyMatch(it -> it.name.equals("quotidian-session") && it.path.equals("/quotes/"));

      page.fill("[name=text]", TEXT);
      press("Add");
      page.waitForURL(url -> url.matches(".*/quotes/admin/quotes/\\d+.*"));
      expect("[name=text]").hasValue(TEXT);
      assertNoStrayPath();

      page.navigate(proxy.url("/admin/import"));
      byte[] file = "text,author\nOwls audit the night.,Ada Quill\n,Nobody\n".getBytes(UTF_8);
      page.setInputFiles("#file", new FilePayload("owls.csv", "text/csv", file));
      page.click("button:text-matches('^Import 1')");
      expect("text=Undo…").isVisible();
      assertNoStrayPath();

      page.navigate(proxy.url("/admin/channels/3"));
      expect("#preview img").isVisible();
      expect("#delivery").containsText(proxy.url("/c/daily.atom"));
      assertNoStrayPath();

      for (Object link :
          (List<?>) page.locator("nav li a").evaluateAll("all => all.map(a => a.href)")) {
        page.navigate(link.toString());
        assertNoStrayPath();
      }
      page.navigate(proxy.url("/submit"));
      page.fill("#text", "Owls audit the night.");
      expect("#known").isVisible();
      assertNoStrayPath();
      page.navigate(proxy.url("/"));
      expect(".embed code").containsText(proxy.url("/widget.js"));
      assertNoStrayPath();

      page.navigate(proxy.url("/admin/quotes"));
      press("Sign out");
      assertThat(page).hasURL(proxy.url("/admin/sign-in"));
    }
  }

  @Test
  void aPrefixThatIsNoPlainPathIsIgnored() {
    app = App.on(Store.EMBEDDED).shared();
    for (String prefix : List.of("//other.example", "/a/..", "/a\"b", "/$1", "quotes", "/\\a")) {
      assertThat(app.visitor().header("X-Forwarded-Prefix", prefix).get("/submit").text())
          .contains("href=\"/assets/site.css\"");
    }
  }

  private void assertNoStrayPath() {
    page.waitForLoadState(LoadState.LOAD);
    assertThat((List<?>) page.evaluate(STRAY_PATHS)).as(page.url()).isEmpty();
  }
}
