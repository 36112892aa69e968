/**
 * The neural acoustic models on this machine: installing, choosing and opening them. Only an
 * installation touches the network, and only a model that is opened loads the native library.
 */
package org.dikte.neural;
