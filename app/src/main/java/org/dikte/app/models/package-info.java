/** The commands under {@code dikte models}. They parse, call {@code neural} and print. */
package org.dikte.app.models;
