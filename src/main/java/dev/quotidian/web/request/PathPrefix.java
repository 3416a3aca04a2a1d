package dev.quotidian.web.request;

import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/**
 * Puts a proxy's path prefix before the links and redirects of an answer, so that templates and
 * resources can write every address from the service's root.
 */
public final class PathPrefix {
  private static final String HEADER = "X-Forwarded-Prefix";

  /** Anyone can send the header, so it may hold nothing that leads to another host or upwards. */
  private static final Pattern PLAIN_PATH = Pattern.compile("((?:/[\\w~-][\\w.~-]*){1,10})/?");

  /** A user's text never matches, since the templates escape its quotation marks. */
  private static final Pattern LINK =
      Pattern.compile(" (?:href|src|action|hx-get|hx-post|data-trend)=\"(?=/)");

  /** The prefix without a final slash. Empty if there is none. */
  public static String of(HttpServerRequest request) {
    String header = request.getHeader(HEADER);
    if (header == null) {
      return "";
    }
    Matcher path = PLAIN_PATH.matcher(header);
    return path.matches() ? path.group(1) : "";
  }

  public static String addToLinks(String html, HttpServerRequest request) {
    return LINK.matcher(html).replaceAll("$0" + of(request));
  }

  /** Response filters run from high to low, so this one sees the rendered template. */
  @ServerResponseFilter(priority = Priorities.HEADER_DECORATOR)
  void addToAnswer(ContainerResponseContext answer, HttpServerRequest request) {
    String prefix = of(request);
    if (prefix.isEmpty()) {
      return;
    }
    answer.getHeaders().add(HttpHeaders.VARY, HEADER);
    for (String redirect : List.of(HttpHeaders.LOCATION, "HX-Redirect")) {
      String address = answer.getHeaderString(redirect);
      if (address != null && address.startsWith("/")) {
        answer.getHeaders().putSingle(redirect, prefix + address);
      }
    }
    if (answer.getEntity() instanceof String html
        && MediaType.TEXT_HTML_TYPE.isCompatible(answer.getMediaType())) {
      answer.setEntity(addToLinks(html, request), null, answer.getMediaType());
    }
  }
}
