import os from 'node:os';
import path from 'node:path';
import rcompare from 'semver/functions/rcompare.js';
import { CONFIG_FILE } from '../config/load.js';
import type { Workspace } from '../config/workspace.js';
import { UserError } from '../lib/errors.js';
import { onPath } from '../lib/process.js';
import { identify } from './identify.js';
import { installConftest } from './install/install.js';
import type { DownloadPermit } from './install/permit.js';
import { obtain, type ToolRequest } from './obtain.js';
import { isTool, TOOLS, whyUnusable } from './tools.js';
import { describePin, type Pin, whyUnsatisfiable } from './versions/pin.js';
import { pinResolverOf, type Pins, pinsFor } from './versions/resolve.js';
import { directoryForPath } from './wrappers.js';

interface ReadyTool {
  /** Such as `OpenTofu 1.9.1`. */
  title: string;
  file: string;
  /** What has to go first on PATH for it. */
  directory?: string;
}

/** Finds or installs the tools for PATH, and every release that a unit pins. */
export async function setUpTools(
  workspace: Workspace,
  { programs, roots }: RequiredTools,
  permit: DownloadPermit,
): Promise<ReadyTool[]> {
  const usual = pinResolverOf(workspace)();
  const wants = roots.flatMap(({ path: unit, programs: own, pins }) =>
    own.filter(isTool).map((program) => {
      const isUsual = pins[program]?.source === usual[program]?.source;
      const directory = program === 'terragrunt' ? undefined : pins.directory;
      return { unit, program, pin: pins[program], isUsual, directory };
    }),
  );
  const { binary } = workspace.config;
  // The pins of the working directory are those of its own binary. A project may name another.
  const isOther = (program: string) => program !== 'terragrunt' && program !== (binary ?? program);
  const pinOnPath = (program: string) =>
    isOther(program) ? undefined : pinsFor(program, usual).find(([each]) => each === program)?.[1];

  // Before anything is downloaded.
  for (const program of programs) refuseFault(program, pinOnPath(program));
  for (const { unit, program, pin } of wants) refuseFault(program, pin, unit);

  const provided = new Map<string, ReadyTool>();
  for (const program of programs) {
    const pins = wants.filter((want) => want.program === program).map(({ pin }) => pin);
    const pin = pinOnPath(program) ?? (await replacementFor(program, pins, workspace));
    const file = pin && (await obtain({ program, pin, isDefault: true }, workspace, permit).catch(advise(program)));
    const each = forPath(program, pin ? describePin(program, pin) : program, file, workspace);
    provided.set(each.file, each);
  }
  const distinct = new Map<string, ToolRequest>();
  for (const { program, pin, isUsual, directory } of wants) {
    if (pin) distinct.set(JSON.stringify([program, pin, directory]), { program, pin, isDefault: isUsual, directory });
  }
  for (const want of distinct.values()) {
    const file = await obtain(want, workspace, permit);
    if (!provided.has(file)) provided.set(file, { title: describePin(want.program, want.pin), file });
  }
  if (workspace.config.policy === undefined) return [...provided.values()];
  return [...provided.values(), forPath('conftest', 'conftest', await installConftest(workspace, permit), workspace)];
}

function refuseFault(program: string, pin: Pin | undefined, unit?: string): void {
  const fault = pin && whyUnsatisfiable(program, pin);
  if (fault === undefined) return;
  throw new UserError(unit === undefined ? fault : `${unit} cannot run. ${fault} Or add it to terragrunt.exclude.`);
}

/** What to put on PATH where the working directory pins nothing: undefined where the program there will do. */
async function replacementFor(
  program: string,
  pins: (Pin | undefined)[],
  workspace: Workspace,
): Promise<Pin | undefined> {
  const fault = whyUnusable(program, await identify(program, workspace));
  if (fault === undefined) return undefined;
  if (!isTool(program)) return advise(program)(new UserError(fault));
  // Where every unit has a release of its own, no further one is needed.
  const exact = pins.flatMap((pin) => (pin?.kind === 'exact' ? pin : []));
  const [newest] = exact.length === pins.length ? exact.sort((one, other) => rcompare(one.version, other.version)) : [];
  return newest ?? { kind: 'exact', version: TOOLS[program].preferred, source: CONFIG_FILE };
}

function advise(program: string): (error: unknown) => never {
  return (error) => {
    if (isTool(program) || !(error instanceof UserError)) throw error;
    throw new UserError(`${error.message} It is never downloaded: run the job in a container that has it (image).`);
  };
}

function forPath(program: string, title: string, file: string | undefined, workspace: Workspace): ReadyTool {
  const { RUNNER_TOOL_CACHE: cache, RUNNER_TEMP: temp = os.tmpdir() } = workspace.env;
  const [first = program] = onPath([program], workspace);
  if (file === undefined || file === first || program.includes('/')) return { title, file: file ?? first };
  const isAlone = cache !== undefined && file.startsWith(path.join(cache, program, path.sep));
  return { title, file, directory: isAlone ? path.dirname(file) : directoryForPath(program, file, temp) };
}

export interface RequiredTools {
  /** The programs that have to be on PATH. */
  programs: string[];
  /** Each root, with the programs that it runs. */
  roots: { path: string; programs: string[]; pins: Pins }[];
}
