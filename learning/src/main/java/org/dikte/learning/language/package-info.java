/** The check of a language pack, for those who write one. */
package org.dikte.learning.language;
