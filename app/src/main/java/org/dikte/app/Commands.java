package org.dikte.app;

import java.util.List;
import org.dikte.app.acoustic.AcousticCommand;
import org.dikte.app.experiment.ExperimentCommand;
import org.dikte.app.language.LanguageCommand;
import org.dikte.app.lexicon.LexiconCommand;
import org.dikte.app.lm.LmCommand;
import org.dikte.app.models.ModelsCommand;
import org.dikte.app.proofreading.CheckCommand;
import org.dikte.app.proofreading.CorrectCommand;
import org.dikte.app.proofreading.FlagCommand;
import org.dikte.app.server.AuditCommand;
import org.dikte.app.server.BackupCommand;
import org.dikte.app.server.ServeCommand;
import org.dikte.app.server.UserCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ScopeType;

/**
 * The commands of the program. Reflecting on the options of them all would be most of start-up, so
 * a run gets only those of the command that it names.
 */
final class Commands {
  private static final List<Class<?>> ALL =
      List.of(
          // One command a line, in the order of the help.
          TranscribeCommand.class,
          EvaluateCommand.class,
          LearnCommand.class,
          ServeCommand.class,
          UserCommand.class,
          AuditCommand.class,
          BackupCommand.class,
          TrainCommand.class,
          ExportModelCommand.class,
          ImportModelCommand.class,
          ModelsCommand.class,
          FormatCommand.class,
          FlagCommand.class,
          CheckCommand.class,
          CorrectCommand.class,
          LanguageCommand.class,
          LmCommand.class,
          LexiconCommand.class,
          AcousticCommand.class,
          ExperimentCommand.class,
          CompletionCommand.class,
          HelpCommand.class);

  private Commands() {}

  static CommandLine addAll(CommandLine line) {
    ALL.forEach(line::addSubcommand);
    return line;
  }

  /** Adds the command that comes first, or else what the help needs to list them all. */
  static void addFor(List<String> args, CommandLine line) {
    for (Class<?> command : ALL) {
      if (args.indexOf(nameOf(command)) == 0 && command != HelpCommand.class) {
        line.addSubcommand(command);
        return;
      }
    }
    // Inheriting the help options takes reflection too, and an outline is never run.
    line.getCommandSpec().scopeType(ScopeType.LOCAL);
    ALL.stream()
        .filter(command -> !args.contains(nameOf(command)))
        .forEach(command -> line.addSubcommand(outline(command.getAnnotation(Command.class))));
    line.getCommandSpec().scopeType(ScopeType.INHERIT);
    ALL.stream().filter(command -> args.contains(nameOf(command))).forEach(line::addSubcommand);
  }

  private static String nameOf(Class<?> command) {
    return command.getAnnotation(Command.class).name();
  }

  private static CommandSpec outline(Command about) {
    CommandSpec spec = CommandSpec.create().name(about.name());
    spec.usageMessage().header(about.header()).description(about.description());
    return spec;
  }
}
