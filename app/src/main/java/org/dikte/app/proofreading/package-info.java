/** {@code dikte flag} and {@code dikte correct}, with the commands that train and measure them. */
package org.dikte.app.proofreading;
