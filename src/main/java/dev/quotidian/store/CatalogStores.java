package dev.quotidian.store;

import dev.quotidian.catalog.log.ChangeLog;
import dev.quotidian.store.embedded.SqliteChangeLog;
import dev.quotidian.store.mongo.MongoChangeLog;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** The catalog's log, in the store that was chosen. */
@Singleton
class CatalogStores {
  @Produces
  @Singleton
  ChangeLog changeLog(Backend backend) {
    return backend.choose(SqliteChangeLog::new, MongoChangeLog::new);
  }
}
