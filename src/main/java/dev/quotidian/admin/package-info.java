/** The admin console: pages rendered on the server, which htmx keeps up to date. */
@NullMarked
package dev.quotidian.admin;

import org.jspecify.annotations.NullMarked;
