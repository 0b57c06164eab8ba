// How the command line and the actions learn of a cancel.
import { UserError } from '../lib/errors.js';

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  onCancelSignal(() => {
    if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
    controller.abort(new UserError('The run was cancelled. The next one takes up what it left.'));
  });
  // A reader that has gone, such as `head`, must not end an apply half way.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return controller.signal;
}

/** With a listener, these signals no longer end the process. */
export function onCancelSignal(listener: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, listener);
}
