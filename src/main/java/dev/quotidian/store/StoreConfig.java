package dev.quotidian.store;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.nio.file.Path;

/** Where Quotidian keeps its data. */
@ConfigMapping(prefix = "quotidian")
public interface StoreConfig {

  /** The kinds of store. */
  enum Kind {
    EMBEDDED,
    MONGODB
  }

  /** {@code embedded} for one process, {@code mongodb} (with Redis) for several replicas. */
  @WithDefault("embedded")
  Kind store();

  /** The embedded store's folder. */
  @WithDefault("data")
  Path dataDir();
}
