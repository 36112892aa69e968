/** Acoustic models: their HMMs, their compiled form, and their import from Sphinx's formats. */
package org.dikte.acoustic;
