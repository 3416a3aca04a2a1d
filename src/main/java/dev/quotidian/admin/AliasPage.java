package dev.quotidian.admin;

import dev.quotidian.catalog.Alias;
import dev.quotidian.catalog.Author;
import dev.quotidian.catalog.Authors;
import dev.quotidian.catalog.Catalog;
import dev.quotidian.catalog.Ids;
import dev.quotidian.catalog.Quote;
import dev.quotidian.catalog.Snapshot;
import dev.quotidian.web.CsrfProtected;
import dev.quotidian.web.Problem;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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
  private final Catalog catalog;

  AliasPage(Authors authors, Catalog catalog) {
    this.catalog = catalog;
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
    List<Authors.Pair> pairs =
        new ArrayList<>(Ruling.keys(keys).stream().map(AliasPage::pair).toList());
    String count = Say.counted(pairs.size(), "pair");
    Ruling ruling =
        switch (decision) {
          case "merge" -> merge(pairs);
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

  /**
   * A bare surname may be proposed for two people. Merging it into both would make those two one,
   * which nobody asked for, so each name moves once.
   */
  private Ruling merge(List<Authors.Pair> pairs) {
    Snapshot snapshot = Pages.latest(catalog);
    Map<Long, Authors.Pair> moves = new LinkedHashMap<>();
    List<String> skipped = new ArrayList<>();
    for (Authors.Pair pair : pairs) {
      Author author = snapshot.describe(pair.author());
      if (author.id() != pair.author() || moves.putIfAbsent(pair.author(), pair) != null) {
        skipped.add(
            "“%s” was merged with another author first, so not with “%s”."
                .formatted(author.name(), snapshot.describe(pair.into()).name()));
      }
    }
    authors.merge(moves.values());
    return new Ruling(
        "Merged " + Say.counted(moves.size(), "pair") + " of authors.",
        moves.values().stream()
            .map(pair -> pair.author() + "-" + pair.into())
            .collect(Collectors.joining(" ")),
        skipped);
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
