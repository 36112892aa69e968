/** Learning each user's profile in the background, and letting them see and change it. */
package org.dikte.server.learning;
