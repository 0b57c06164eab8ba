import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../../src/lib/errors.js';
import { capture, captureBytes } from '../../src/lib/process.js';
import { scratch } from '../support/repo.js';

/** A directory that has the shell script `tool`, and that only the returned PATH names. */
function withTool(script) {
  const cwd = fs.realpathSync(scratch());
  const directory = path.join(cwd, 'my "own" tools');
  fs.mkdirSync(directory);
  fs.writeFileSync(path.join(directory, 'tool'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { cwd, env: { PATH: directory } };
}

describe.each([
  ['without a signal', {}],
  ['with a signal', { signal: new AbortController().signal }],
])('a program that runs %s', (_, more) => {
  test('is found on the given PATH, and gets only the given arguments, directory and variables', async () => {
    const { cwd, env } = withTool('printf "%s|" "$@" "$PWD" "${HOME-unset}" "${GONE-unset}"; echo oops >&2; exit 3');
    const result = await capture('tool', ['a "b"', ''], { cwd, env: { ...env, GONE: undefined }, ...more });
    expect(result).toEqual({ code: 3, stdout: `a "b"||${cwd}|unset|unset|`, stderr: 'oops\n' });
  });

  test('may print bytes that are not text', async () => {
    const { stdout } = await captureBytes('tool', [], { ...withTool("printf '\\377\\000'"), ...more });
    expect(stdout.toString('hex')).toBe('ff00');
  });

  test('has no exit code if a signal ends it', async () => {
    expect(await capture('tool', [], { ...withTool('kill -KILL $$'), ...more })).toMatchObject({ code: null });
  });

  test('is reported if the given PATH lacks it', async () => {
    const failure = capture('sh', [], { ...withTool(''), ...more });
    await expect(failure).rejects.toThrow(UserError);
    await expect(failure).rejects.toThrow('sh was not found on PATH');
  });
});

test('a program may end without reading its input', async () => {
  const result = await capture('tool', [], { ...withTool('exit 2'), input: 'x'.repeat(5_000_000) });
  expect(result).toMatchObject({ code: 2 });
});
