package dev.quotidian.store;

import dev.quotidian.catalog.log.ChangeLog;
import dev.quotidian.store.embedded.SqliteChangeLog;
import dev.quotidian.store.mongo.MongoChangeLog;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** The catalog's log, in the store that was chosen. */
@Singleton
class CatalogStores {
  @Produces
  @Startup(Backend.BEFORE_THE_SCHEDULER)
  @Singleton
  ChangeLog changeLog(Backend backend) {
    return backend.choose(SqliteChangeLog::new, MongoChangeLog::new);
  }
}
