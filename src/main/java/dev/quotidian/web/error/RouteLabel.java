package dev.quotidian.web.error;

import io.quarkus.resteasy.reactive.server.runtime.ResteasyReactiveRecorder;
import io.quarkus.resteasy.reactive.server.runtime.observability.ObservabilityIntegrationRecorder;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.vertx.ext.web.RoutingContext;
import java.util.function.BiConsumer;

/**
 * Finds the route under which the metrics count a request that fails before it reaches its
 * resource. Quarkus does so in advance for every request, and builds a table of all routes each
 * time, which took a ninth of a draw's work. Here it is done only after a failure.
 */
public final class RouteLabel {
  private static final BiConsumer<RoutingContext, Throwable> FAIL = RoutingContext::fail;

  private RouteLabel() {}

  /** Run this right after sign-in. Quarkus skips its lookup when the handler is not its default. */
  public static void postpone(RoutingContext context) {
    context.put(QuarkusHttpUser.AUTH_FAILURE_HANDLER, FAIL);
    context.next();
  }

  static void findIfPostponed(RoutingContext context) {
    if (FAIL.equals(context.get(QuarkusHttpUser.AUTH_FAILURE_HANDLER))) {
      ObservabilityIntegrationRecorder.setTemplatePath(
          context, ResteasyReactiveRecorder.getCurrentDeployment());
    }
  }
}
