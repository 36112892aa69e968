package org.dikte.app;

/** Marks an entry point. The build lets no other code touch the process's standard streams. */
public @interface OwnsStandardStreams {}
