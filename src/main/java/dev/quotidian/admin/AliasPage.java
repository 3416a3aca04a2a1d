package dev.quotidian.admin;

import jakarta.ws.rs.DefaultValue;
import dev.quotidian.catalog.Alias;
import dev.quotidian.catalog.Authors;
import dev.quotidian.catalog.Ids;
import dev.quotidian.catalog.Quote;
import dev.quotidian.web.CsrfProtected;
import dev.quotidian.web.Problem;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jboss.resteasy.reactive.RestForm;
import org.jspecify.annotations.Nullable;

/** The authors who may be one person, reviewed as quotes are. */
@Path("/admin/review/authors")
@Singleton
@Blocking
@CsrfProtected
@RolesAllowed("admin")
@Produces(MediaType.TEXT_HTML)
public class AliasPage {
  /** A proposal. The left of its diff is the name that would stay. */
  public record Case(Alias alias, WordDiff diff) {
    static Case of(Alias alias) {
      return new Case(alias, WordDiff.of(alias.into().name(), alias.author().name()));
    }

    public @Nullable Quote example() {
      return alias.shared().isEmpty() ? null : alias.shared().get(0);
    }
  }

  /** One page of the proposals. */
  public record Queue(List<Case> cases, Pager pager) {}

  @CheckedTemplate(basePath = "admin/aliases")
  static class Templates {
    static native TemplateInstance page(Queue queue, Ruling ruling);

    static native TemplateInstance queue(Queue queue, Ruling ruling);
  }

  private final Authors authors;

  AliasPage(Authors authors) {
    this.authors = authors;
  }

  @GET
  public Response page(@BeanParam QueueQuery query) {
    return Pages.whole(() -> Templates.page(queue(query), Ruling.NONE));
  }

  /** Decides or undoes. A key is two ids with a dash between. */
  @POST
  public TemplateInstance decide(
      @BeanParam QueueQuery query,
      @RestForm @DefaultValue("") String keys,
      @RestForm @DefaultValue("") String decision) {
    List<Authors.Pair> pairs = new ArrayList<>(Ruling.keys(keys).stream().map(AliasPage::pair).toList());
    String count = Say.counted(pairs.size(), "pair");
    Ruling ruling =
        switch (decision) {
          case "merge" -> {
            authors.merge(pairs);
            yield new Ruling("Merged " + count + " of authors.", keys, List.of());
          }
          case "keep" -> {
            authors.dismiss(pairs);
            yield new Ruling("Kept " + count + " of authors apart.", keys, List.of());
          }
          case "undo" -> {
            Collections.reverse(pairs);
            authors.undo(pairs);
            yield new Ruling("Put " + count + " of authors back in review.", "", List.of());
          }
          default -> throw Problem.invalid("decision", "must be merge, keep or undo");
        };
    return Templates.queue(queue(query), ruling);
  }

  private static Authors.Pair pair(String key) {
    String[] ids = key.split("-", -1);
    if (ids.length != 2) {
      throw Problem.invalid("keys", "must be pairs of ids, such as 7-4");
    }
    return new Authors.Pair(Ids.parse(ids[0]), Ids.parse(ids[1]));
  }

  private Queue queue(QueueQuery query) {
    List<Alias> all = authors.proposals();
    Pager pager = query.pager(all.size(), "/admin/review/authors");
    return new Queue(pager.slice(all).stream().map(Case::of).toList(), pager);
  }
}
