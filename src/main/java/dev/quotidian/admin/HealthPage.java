package dev.quotidian.admin;

import dev.quotidian.channel.Channel;
import dev.quotidian.channel.Channels;
import dev.quotidian.draw.filters.Filters;
import dev.quotidian.draw.health.Trends;
import dev.quotidian.draw.ledger.History;
import dev.quotidian.web.CsrfProtected;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.RolesAllowed;
import jakarta.inject.Singleton;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The console's front page: whether all is well, and each channel's filters and draws. */
@Path("/admin")
@Singleton
@Blocking
@CsrfProtected
@RolesAllowed("admin")
@Produces(MediaType.TEXT_HTML)
public class HealthPage {
  @CheckedTemplate(basePath = "admin/health")
  static class Templates {
    static native TemplateInstance page(Health health, List<Channel> channels);

    static native TemplateInstance figures(Health health);
  }

  private final Checkup checkup;
  private final Channels channels;
  private final Roster roster;
  private final Trends trends;
  private final Filters filters;

  HealthPage(Checkup checkup, Channels channels, Roster roster, Trends trends, Filters filters) {
    this.checkup = checkup;
    this.channels = channels;
    this.roster = roster;
    this.trends = trends;
    this.filters = filters;
  }

  @GET
  public Response page(@RestQuery @Nullable String page) {
    return Pages.whole(() -> Templates.page(checkup.take(page), channels.inUse()));
  }

  @GET
  @Path("health")
  public TemplateInstance figures(@RestQuery @Nullable String page) {
    return Templates.figures(checkup.take(page));
  }

  @GET
  @Path("health/{id}/trend")
  @Produces(MediaType.APPLICATION_JSON)
  public Trend trend(@RestPath String id) {
    return Trend.of(trends.of(roster.inUse(id)), filters.targetFpr());
  }

  @POST
  @Path("health/{id}/rebuild")
  public TemplateInstance rebuild(@RestPath String id) {
    Channel channel = roster.inUse(id);
    Pages.await(filters.rebuild(channel, History.shared(channel)));
    return Pages.done("Rebuilt from the ledger.");
  }
}
