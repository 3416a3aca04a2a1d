package dev.quotidian.web.request;

import dev.quotidian.web.error.FailureMapper;
import dev.quotidian.web.error.Problem;
import dev.quotidian.web.error.RouteLabel;
import dev.quotidian.web.security.Caller;
import dev.quotidian.web.security.CorsFilter;
import dev.quotidian.web.security.Credentials;
import dev.quotidian.web.security.SecurityHeaders;
import dev.quotidian.web.transfer.Http2Request;
import dev.quotidian.web.transfer.RequestBodies;
import dev.quotidian.web.transfer.SlowClients;
import dev.quotidian.web.transfer.UnreadAnswers;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.vertx.http.runtime.security.SecurityHandlerPriorities;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Installs the handlers that every request passes before it reaches a resource. In order, they
 * escape the address, apply the security headers, and CORS, and then, after sign-in, apply the rate
 * limit and receive the body. They run on every request, so they must stay cheap.
 */
@Singleton
class RequestFilters {
  private static final int BEFORE_SIGN_IN = -SecurityHandlerPriorities.CORS;
  private static final int AT_SIGN_IN = 1 - SecurityHandlerPriorities.AUTHENTICATION;
  private static final int AFTER_SIGN_IN = 1 - SecurityHandlerPriorities.AUTHORIZATION;

  private final Throttle throttle;
  private final RequestBodies bodies;
  private final SlowClients slowClients;
  private final FailureMapper failureMapper;

  RequestFilters(
      Throttle throttle,
      RequestBodies bodies,
      SlowClients slowClients,
      FailureMapper failureMapper) {
    this.throttle = throttle;
    this.bodies = bodies;
    this.slowClients = slowClients;
    this.failureMapper = failureMapper;
  }

  void install(@Observes Router router) {
    router
        .route()
        .order(Integer.MIN_VALUE)
        .handler(context -> begin(context, router))
        .handler(RequestFilters::normaliseAddress)
        .failureHandler(this::handleFailure);
    router.route().order(BEFORE_SIGN_IN).handler(this::applySecurity);
    router.route().order(AT_SIGN_IN).handler(RouteLabel::postpone);
    router.route().order(AFTER_SIGN_IN).handler(this::applyLimits);
  }

  private void begin(RoutingContext context, Router router) {
    if (Http2Request.reroute(context, router)) {
      return;
    }
    UnreadAnswers.watch(context.request(), slowClients);
    bodies.discardIfRefused(context);
    HttpServerResponse response = context.response();
    if (context.request().version() != HttpVersion.HTTP_2
        && !response.closed()
        && response.writeQueueFull()) {
      // The client asks again without having read. A worker would have to wait for it.
      response.drainHandler(
          drained -> {
            response.drainHandler(null);
            context.next();
          });
    } else {
      context.next();
    }
  }

  private static void normaliseAddress(RoutingContext context) {
    String escaped;
    try {
      escaped = AddressNormaliser.escaped(context.request());
    } catch (Problem badEscape) {
      CorsFilter.allowIfPublic(context.request().path(), context.request());
      throw badEscape;
    }
    if (escaped == null) {
      context.next();
    } else {
      context.reroute(escaped);
    }
  }

  private void applySecurity(RoutingContext context) {
    HttpServerRequest request = context.request();
    String path = AddressNormaliser.path(context);
    SecurityHeaders.add(path, context.response().headers());
    if (CorsFilter.isPreflight(request)) {
      CorsFilter.answerPreflight(path, request);
      return;
    }
    CorsFilter.allowIfPublic(path, request);
    boolean basic = Credentials.hasBasic(request);
    if (basic || Credentials.session(request) != null) {
      CorsFilter.refuseCrossOriginWrite(path, request);
    }
    if (basic) {
      throttle.beforePasswordCheck(request);
    }
    context.next();
  }

  private void applyLimits(RoutingContext context) {
    String path = AddressNormaliser.path(context);
    Caller caller = Caller.of(context);
    throttle.admit(path, context.request(), caller);
    if (!caller.isStranger() && path.startsWith("/api/")) {
      // A route that gives everyone the same may replace this.
      context.response().putHeader(HttpHeaders.CACHE_CONTROL, "no-store");
    }
    bodies.receive(path, context);
  }

  private void handleFailure(RoutingContext context) {
    if (context.failure() instanceof AuthenticationFailedException) {
      throttle.afterWrongPassword(context.request());
    }
    failureMapper.respond(context);
  }
}
