/** The routes for quotes, authors and tags. */
@NullMarked
package dev.quotidian.catalog.rest;

import org.jspecify.annotations.NullMarked;
