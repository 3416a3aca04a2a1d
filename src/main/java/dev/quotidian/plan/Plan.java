package dev.quotidian.plan;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.jspecify.annotations.Nullable;

/** The planner's answer: one filter's size and, when there is a new one each day, their growth. */
public record Plan(@JsonUnwrapped Sizing sizing, @JsonUnwrapped @Nullable Growth growth) {}
