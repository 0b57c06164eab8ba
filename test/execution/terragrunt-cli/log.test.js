import { lastError, Transcript } from '../../../src/execution/terragrunt-cli/log.js';

const CAUSE = 'Required environment variable NEEDED - not found';
const LATE_SIGNAL = 'Failed to forwarding signal interrupt to git: os: process already finished';

const error = (msg, more) => JSON.stringify({ time: '2026-01-01T00:00:00Z', level: 'error', msg, ...more });

test('a signal for a command that has just ended does not hide the error that caused it', () => {
  const unit = { 'working-dir': '/infra/live/db' };
  const log = [error(CAUSE, unit), error(LATE_SIGNAL, unit), error(CAUSE), error(LATE_SIGNAL)].join('\n');
  const transcript = new Transcript(log, '/infra');
  expect({ last: transcript.lastError(), ofUnit: transcript.of('live/db'), ofCommand: lastError(log) }).toEqual({
    last: CAUSE,
    ofUnit: CAUSE,
    ofCommand: CAUSE,
  });
});

test('a signal that is refused is an error', () => {
  const refused = 'Failed to forwarding signal interrupt to tofu: operation not permitted';
  expect(lastError(error(refused))).toBe(refused);
});
