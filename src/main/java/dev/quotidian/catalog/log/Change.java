package dev.quotidian.catalog.log;

/**
 * One entry of the log. Its body is the parts staged under its id, followed by the tail, so a body
 * of any size is committed by one small write.
 *
 * @param id unique to the attempt that wrote it
 * @param whole whether it holds the whole catalog, so that no earlier change is needed
 */
@SuppressWarnings("ArrayRecordComponent") // Carried between codec and store, never compared.
public record Change(long number, String id, boolean whole, int parts, byte[] tail) {}
