/**
 * Building models: the bundled one from a language pack, a site's from its reports, or any from
 * files.
 */
package org.dikte.learning.model;
