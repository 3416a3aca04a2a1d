package dev.quotidian.web;

import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever a resource throws into a problem. */
@Singleton
class Failures {
  private final ProblemJson json;

  Failures(ProblemJson json) {
    this.json = json;
  }

  @ServerExceptionMapper
  Response problem(Problem problem) {
    return json.response(problem).build();
  }
}
