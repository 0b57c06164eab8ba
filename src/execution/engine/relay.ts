// Runs in the binary's place behind the shim, and starts a separate Terragrunt that passes one command to the engine.
import type ChildProcess from 'node:child_process';
import type Fs from 'node:fs';
import type Readline from 'node:readline';

export interface Route {
  /** Has `terragrunt.hcl`, which reads the call from a file beside it. */
  home: string;
  /** The command that the engine is handed. */
  command: string;
  /** Where Terragrunt is started, which a relative cache path starts from. */
  root: string;
}

/** Its text becomes a program, so it may use nothing but its parameters and Node's globals. */
export async function relay(
  { home, command, root }: Route,
  fs: typeof Fs,
  { spawn, spawnSync }: typeof ChildProcess,
  { createInterface }: typeof Readline,
): Promise<void> {
  // The unit's Terragrunt has acted on its settings. With them, this Terragrunt would assume the role again, or skip
  // the checksums.
  const isKept = (name: string) => !/^(?:TG|TERRAGRUNT)_(?!ENGINE_(?:CACHE_PATH|LOG_LEVEL)$)/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
  const flags = ['--experiment=iac-engine', '--no-auto-provider-cache-dir', '--log-format=json', '--no-tips'];

  function entryOf(line: string): { level?: string; msg?: string; 'tf-path'?: string } {
    try {
      return JSON.parse(line.slice(line.indexOf('{"time":'))) as object;
    } catch {
      return { level: 'error', msg: line, 'tf-path': 'engine' };
    }
  }

  /** Terragrunt would kill the engine within seconds, and the binary with it before it has saved its state. */
  function interruptBelow(terragrunt: number): void {
    const found = spawnSync('pgrep', ['-g', String(terragrunt)], { encoding: 'utf8' });
    const others = (found.error ? [] : found.stdout.split('\n')).map(Number).filter((pid) => pid && pid !== terragrunt);
    for (const pid of others) {
      try {
        process.kill(pid, 'SIGINT');
      } catch {
        // It has ended since.
      }
    }
  }

  /** The exit code, or what went wrong with the engine itself. */
  async function call(args: string[], print: (line: string) => void): Promise<number | string> {
    const directory = fs.mkdtempSync(`${home}/call-`);
    fs.copyFileSync(`${home}/terragrunt.hcl`, `${directory}/terragrunt.hcl`);
    fs.writeFileSync(`${directory}/main.tf`, '');
    fs.writeFileSync(`${directory}/call.json`, JSON.stringify({ execute: [command, ...args], cwd: process.cwd() }));
    const all = ['run', ...flags, '--tf-path', command, '--working-dir', directory, '--', 'validate'];
    const child = spawn('terragrunt', all, { cwd: root, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => {
        if (child.pid !== undefined) interruptBelow(child.pid);
      });
    }
    const [ofEngine, ofTerragrunt]: [string[], string[]] = [[], []];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        const { level, msg = '', 'tf-path': speaker } = entryOf(line);
        if (level === 'stdout') print(msg);
        else if (level === 'stderr') process.stderr.write(`${msg}\n`);
        else if (level === 'error' && msg.trim() !== '') (speaker === 'engine' ? ofEngine : ofTerragrunt).push(msg);
      });
    }
    child.on('error', ({ message }) => ofTerragrunt.push(message));
    const status = await new Promise((resolve) => child.on('close', resolve));
    fs.rmSync(directory, { recursive: true, force: true });

    // Terragrunt reports success when the engine dies in mid-answer. The only sign is that shutting the engine down
    // fails.
    const isGone = ofTerragrunt.some((text) => text.startsWith('Error shutting down engine: rpc error'));
    if (status === 0) return isGone ? 'It ended before it had answered.' : 0;
    const last = ofTerragrunt.findLast((text) => !text.startsWith('Error shutting down engine')) ?? '';
    // That error quotes the arguments, and those of an init hold the backend's credentials.
    const code = /^.*command failed with exit code (-?\d+)/s.exec(last)?.[1];
    if (code === undefined) return [...ofEngine, last.replace(/^(?:error occurred:|\*|\s)+/, '').trim()].join('\n');
    for (const text of ofEngine) process.stderr.write(`${text}\n`);
    return code === '2' ? 2 : 1;
  }

  const args = process.argv.slice(2);
  const lines: string[] = [];
  let result = await call(args, (line) => {
    lines.push(line);
    process.stdout.write(`${line}\n`);
  });
  // Terragrunt does not notice an engine that abandons a call and lives on, so the output is checked for completeness.
  const [verb = '', object] = args;
  const unfinished = 'Its answer stops short of the end, so the command does not count as done.';
  if (result === 0 && verb === 'apply') {
    const end = /(?:Apply|Destroy) complete!|"operation":"(?:apply|destroy)"/;
    if (!lines.some((line) => end.test(line))) result = unfinished;
  } else if (result === 0 && lines.length === 0) {
    if (verb === 'output' || verb === 'show') result = unfinished;
    // The binary also prints nothing where there is no state, so `show` has to confirm that.
    if (verb === 'state' && object === 'pull') {
      result = await call(['show', '-json'], (line) => lines.push(line));
      if (result === 0 && !lines.some((line) => /^\{"format_version":"[\d.]+"\}$/.test(line))) result = unfinished;
    }
  }
  if (typeof result === 'string') process.stderr.write(`Error: The engine failed at "${verb}". ${result}\n`);
  process.exitCode = typeof result === 'string' ? 1 : result;
}
