/**
 * Dictation as it happens: the page's WebSocket, which {@code docs/live.md} specifies, and the
 * threads that all live streams share.
 */
package org.dikte.server.live;
