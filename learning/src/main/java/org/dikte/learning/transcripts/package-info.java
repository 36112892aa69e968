/** What was really said, recovered from recordings and the finished reports made of them. */
package org.dikte.learning.transcripts;
