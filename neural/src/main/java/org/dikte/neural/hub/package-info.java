/** Fetches a model's files from Hugging Face or a mirror of it. */
package org.dikte.neural.hub;
