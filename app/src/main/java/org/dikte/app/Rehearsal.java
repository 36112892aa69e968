package org.dikte.app;

/**
 * Does what users wait for most often. The launcher runs it once, and records the classes that it
 * loads for class-data sharing.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes the path of a recording, and spoken words on standard input. */
  public static void main(String[] args) {
    Console console = Console.standard();
    Dikte.run(console, "--version");
    Dikte.run(console, "--help");
    Dikte.run(console, "transcribe", "--help");
    Dikte.run(console, "format");
    System.exit(Dikte.run(console, "transcribe", "--engine", "hmm", "--", args[0]));
  }
}
