package dev.quotidian.admin.access;

import dev.quotidian.access.Sessions;
import dev.quotidian.admin.ui.PageResponses;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.request.PathPrefix;
import dev.quotidian.web.security.ClientAddress;
import dev.quotidian.web.security.Credentials;
import dev.quotidian.web.security.CsrfProtected;
import dev.quotidian.web.security.RateLimit;
import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import io.smallrye.common.annotation.Blocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.PermitAll;
import jakarta.inject.Singleton;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.NewCookie;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.RestQuery;

/** Opens and ends a session of the console. */
@Path("/admin")
@Singleton
@Blocking
@CsrfProtected
@PermitAll
@Produces(MediaType.TEXT_HTML)
public class SignInPage {
  /** Anything else could lead a user who has just signed in to another site. */
  private static final Pattern OWN_PAGE = Pattern.compile("/admin[\\w/?&=%.+*~,-]{0,2000}");

  @CheckedTemplate(basePath = "admin/access")
  static class Templates {
    static native TemplateInstance signIn(String name, String next, String refusal);
  }

  private final Sessions sessions;
  private final RateLimit rateLimit;
  private final ClientAddress clientAddress;

  SignInPage(Sessions sessions, RateLimit rateLimit, ClientAddress clientAddress) {
    this.sessions = sessions;
    this.rateLimit = rateLimit;
    this.clientAddress = clientAddress;
  }

  @GET
  @Path("sign-in")
  public TemplateInstance form(@RestQuery @DefaultValue("") String next) {
    return Templates.signIn("", next, "");
  }

  @POST
  @Path("sign-in")
  public Response signIn(
      @RestForm("username") @DefaultValue("") String name,
      @RestForm @DefaultValue("") String password,
      @RestForm @DefaultValue("") String next,
      HttpServerRequest request) {
    try {
      String secret = openSession(name.strip(), password, clientAddress.of(request));
      return PageResponses.seeOther(OWN_PAGE.matcher(next).matches() ? next : "/admin")
          .cookie(cookie(secret, Sessions.LIFETIME, request))
          .build();
    } catch (Problem refusal) {
      return Response.status(refusal.status())
          .header("Retry-After", refusal.retryAfterSeconds())
          .entity(Templates.signIn(name, next, refusal.message()))
          .build();
    }
  }

  private String openSession(String name, String password, String client) {
    rateLimit.admitSignIn(client);
    Optional<String> secret = sessions.open(name, password, client);
    if (secret.isEmpty()) {
      rateLimit.countFailedSignIn(client);
      throw new Problem(401, "unauthorized", "That name and password don't match.");
    }
    return secret.get();
  }

  @POST
  @Path("sign-out")
  public Response signOut(HttpServerRequest request) {
    String secret = Credentials.session(request);
    if (secret != null) {
      sessions.close(secret);
    }
    return PageResponses.seeOther(Credentials.SIGN_IN_PAGE)
        .cookie(cookie("", Duration.ZERO, request))
        .build();
  }

  /** Its path is the root, since the console also links to routes of the API. */
  private static NewCookie cookie(String value, Duration lifetime, HttpServerRequest request) {
    return new NewCookie.Builder(Credentials.SESSION_COOKIE)
        .value(value)
        .path(PathPrefix.of(request) + "/")
        .maxAge((int) lifetime.toSeconds())
        .httpOnly(true)
        .sameSite(NewCookie.SameSite.LAX)
        // The browser's own word for the scheme, which is right behind any proxy.
        .secure(Objects.toString(request.getHeader("Origin"), "").startsWith("https:"))
        .build();
  }
}
