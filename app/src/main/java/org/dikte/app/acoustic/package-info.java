/** {@code dikte acoustic}: the commands that train and align with acoustic models. */
package org.dikte.app.acoustic;
