/** Real servers, the packaged app and a browser, started on loopback for the tests. */
package dev.quotidian.testing;
