package dev.quotidian;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * Caffeine loads a generated class by name for each mix of features. Quarkus keeps the common ones
 * in a native image; these are the ones for caches bounded by weight.
 */
@RegisterForReflection(
    classNames = {
      "com.github.benmanes.caffeine.cache.SSMW",
      "com.github.benmanes.caffeine.cache.SSMWA",
      "com.github.benmanes.caffeine.cache.SSMWW",
      "com.github.benmanes.caffeine.cache.PSMW",
      "com.github.benmanes.caffeine.cache.PSWMW"
    })
final class NativeCaches {
  private NativeCaches() {}
}
