/** Results as people and programs read them: tables, JSON and web pages. It uses nothing else. */
package org.dikte.corpora.presentation;
