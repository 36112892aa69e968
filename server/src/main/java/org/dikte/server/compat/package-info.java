/**
 * Other recognizers' protocols, for programs that were written for them: vosk-server's WebSocket
 * and OpenAI's transcription route. Neither keeps any audio or text.
 */
package org.dikte.server.compat;
