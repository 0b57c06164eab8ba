import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Workspace } from '../../config/workspace.js';
import { UserError } from '../../lib/errors.js';
import { isAlive } from '../../lib/process.js';

const noteSchema = z.object({ format: z.literal(1), pid: z.number(), outputs: z.array(z.string()) });

const PATIENCE_MS = 10 * 60_000;

/** The places that this process holds. A dead holder may have had the same process id. */
const held = new Set<string>();

/**
 * Where the outputs of earlier generations wait while the stacks are generated afresh. Terragrunt would leave stale
 * units among them, reset their lock files, and wipe the caches of those that it fetches.
 */
export class Aside {
  private outputs: string[] = [];

  private constructor(
    private readonly dir: string,
    private readonly place: string,
  ) {}

  /** One process at a time has it. What a dead one left there is put back first. */
  static async take({ dir, signal }: Workspace): Promise<Aside> {
    // On the same file system, where neither Terragrunt nor git looks.
    const aside = new Aside(dir, path.join(dir, '.terragrunt-cache', 'terragucci-aside'));
    for (const start = Date.now(); !aside.tryToTake();) {
      await sleep(100, undefined, { signal });
      if (Date.now() - start < PATIENCE_MS) continue;
      throw new UserError(
        `Another run is generating the stacks in this checkout, says ${aside.place}. Wait for it to end.`,
      );
    }
    return aside;
  }

  hide(outputs: readonly string[]): void {
    this.outputs = outputs.map((output) => path.relative(this.dir, output));
    this.writeNote(this.place);
    outputs.forEach((output, index) => {
      fs.renameSync(output, path.join(this.place, String(index)));
    });
  }

  /** Each output that is hidden, with where it is now. */
  private hidden(): [string, string][] {
    const pairs = this.outputs.map((output, index): [string, string] => [
      path.join(this.dir, output),
      path.join(this.place, String(index)),
    ]);
    return pairs.filter(([, old]) => fs.existsSync(old));
  }

  putBack(isWanted: (output: string) => boolean = () => true): void {
    for (const [output, old] of this.hidden().filter(([each]) => isWanted(each))) {
      fs.rmSync(output, { recursive: true, force: true });
      fs.mkdirSync(path.dirname(output), { recursive: true });
      fs.renameSync(old, output);
    }
  }

  /** From here on the fresh outputs hold part of the old ones, so they must not be replaced by them. */
  settle(): [string, string][] {
    const pairs = this.hidden();
    this.outputs = [];
    this.writeNote(this.place);
    return pairs;
  }

  release(): void {
    // In one step, so that nobody finds the place without its note.
    const spent = fs.mkdtempSync(`${this.place}-`);
    fs.renameSync(this.place, spent);
    held.delete(this.place);
    fs.rmSync(spent, { recursive: true, force: true });
  }

  private tryToTake(): boolean {
    if (held.has(this.place)) return false;
    fs.mkdirSync(path.dirname(this.place), { recursive: true });
    const mine = fs.mkdtempSync(`${this.place}-`);
    this.writeNote(mine);
    try {
      // It fails where the place exists, and never shows a place without its note.
      fs.renameSync(mine, this.place);
      held.add(this.place);
      return true;
    } catch {
      fs.rmSync(mine, { recursive: true });
    }
    const note = this.readNote();
    if (note === null || (note.pid !== process.pid && isAlive(note.pid))) return false;
    this.outputs = note.outputs.filter((output) => !path.isAbsolute(output) && !output.split('/').includes('..'));
    this.putBack();
    this.outputs = [];
    this.release();
    return false;
  }

  private writeNote(place: string): void {
    fs.writeFileSync(`${place}/next`, JSON.stringify({ format: 1, pid: process.pid, outputs: this.outputs }));
    fs.renameSync(`${place}/next`, `${place}/note.json`);
  }

  private readNote(): z.output<typeof noteSchema> | null {
    try {
      return noteSchema.parse(JSON.parse(fs.readFileSync(`${this.place}/note.json`, 'utf8')));
    } catch {
      return null;
    }
  }
}
