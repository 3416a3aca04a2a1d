package dev.quotidian.backup;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** The limits of a restore. */
@ConfigMapping(prefix = "quotidian")
public interface BackupConfig {
  /** The largest backup. It waits in the temporary folder while it is checked and restored. */
  @WithDefault("16G")
  MemorySize maxRestoreSize();
}
