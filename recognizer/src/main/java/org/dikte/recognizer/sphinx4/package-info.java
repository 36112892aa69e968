/**
 * Dikte's parts at Sphinx4's extension points, for programs that already run Sphinx4. Each is made
 * by its constructor or from Sphinx4's XML. Only here do signatures name Sphinx4's types.
 */
package org.dikte.recognizer.sphinx4;
