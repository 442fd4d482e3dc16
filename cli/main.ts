import { Command, CommanderError } from 'commander';
import { ReadFailure } from '@/lib/operations/execute';
import { Failed, failureOf } from '@/lib/values/failure';
import { description, version } from '@/package.json';
import { registerChanges } from './commands/changes';
import { registerCopy } from './commands/copy';
import { registerExport } from './commands/export';
import { registerImport } from './commands/import';
import { registerInspect } from './commands/inspect';
import { registerMcp } from './commands/mcp';
import { registerResume } from './commands/resume';
import { registerRun } from './commands/run';
import { registerServe } from './commands/serve';
import { registerStart } from './commands/start';
import { registerUndo } from './commands/undo';
import { describeFailure, exitCodeOf } from './terminal/describeFailure';
import { CommandFailure, EXIT } from './terminal/failure';

const program = new Command('graphdeck')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

registerStart(program);
registerServe(program);
registerRun(program);
registerInspect(program);
registerExport(program);
registerImport(program);
registerCopy(program);
registerChanges(program);
registerUndo(program);
registerResume(program);
registerMcp(program);

// A reader such as `head` may stop listening, which is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  } else if (error instanceof Failed || error instanceof ReadFailure) {
    console.error(describeFailure(failureOf(error)));
    process.exitCode = exitCodeOf(failureOf(error));
  } else if (error instanceof CommandFailure) {
    console.error(error.message);
    process.exitCode = error.exitCode;
  } else {
    throw error;
  }
}
