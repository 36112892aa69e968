/** Measuring the recognizer on recordings whose text is known. */
package org.dikte.learning.experiment;
