package org.dikte.server.accounts;

/**
 * An account, as one request or job acts for it.
 *
 * @param displayName the name under the user's signed reports
 * @param credentialId the credential that was shown, or 0 for the server's own work
 */
public record User(long id, String name, String displayName, long credentialId) {}
