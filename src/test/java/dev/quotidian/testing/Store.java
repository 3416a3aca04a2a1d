package dev.quotidian.testing;

/** The stores that the app runs on, for {@code @EnumSource}. */
public enum Store {
  EMBEDDED,
  MONGODB
}
