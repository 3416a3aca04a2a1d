package dev.quotidian.web;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** Who may come in, and how much they may ask. */
@ConfigMapping(prefix = "quotidian")
public interface WebConfig {

  /** The password of the user {@code admin}. */
  Optional<String> adminPassword();
}
