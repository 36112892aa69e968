/**
 * Written text to spoken words ({@link org.dikte.corpora.text.Verbalizer}) and back ({@link
 * org.dikte.corpora.text.Formatter}). Both run the rules of a language pack, a synchronous grammar,
 * from opposite sides; no word of any language is in the code. Uses {@code language} and {@code
 * io}.
 */
package org.dikte.corpora.text;
