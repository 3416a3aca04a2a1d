/** What every route shares: errors, sign-in, CORS and limits. */
@NullMarked
package dev.quotidian.web;

import org.jspecify.annotations.NullMarked;
