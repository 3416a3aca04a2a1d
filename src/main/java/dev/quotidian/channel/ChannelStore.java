package dev.quotidian.channel;

import io.smallrye.mutiny.Uni;
import java.util.Optional;

/** Keeps all channels as one numbered document. A store that fails throws a 503 problem. */
public interface ChannelStore {

  /** The channels as JSON; versions count from 1. */
  record Document(long version, String json) {}

  /** The document, if it is newer than the version given. */
  Uni<Optional<Document>> newerThan(long version);

  /** Stores the document if it is the very next version, and says whether it was. */
  Uni<Boolean> save(Document document);
}
