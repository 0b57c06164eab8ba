// Whether the tools that the units need are here, in the pinned releases. Nothing is installed.
import { messageOf } from '../../errors.js';
import type { Check } from '../../report/doctor.js';
import { ask } from '../../tools/install/ask.js';
import { checkCdktf } from '../../tools/install/check.js';
import { installConftest } from '../../tools/install/conftest.js';
import { isTool, misfit, requirement, stateOf } from '../../tools/install/fit.js';
import { foresee } from '../../tools/install/foresee.js';
import { obtain } from '../../tools/install/obtain.js';
import { demandOf, faultOf, type Pin, titled } from '../../tools/versions/pin.js';
import { pinningOf } from '../../tools/versions/pinning.js';
import type { Workspace } from '../../tools/workspace.js';
import { named } from './check.js';

/** `installs` says that this is an action, which would install what is missing. */
export async function checkTools(workspace: Workspace, installs: boolean): Promise<Check[]> {
  const { programs, roots } = await foresee(workspace);
  const usual = pinningOf(workspace)();
  const wants = new Map<string, { program: string; pin: Pin | undefined; directory?: string }>();
  for (const { programs: own, pins } of roots.length > 0 ? roots : [{ programs, pins: usual }]) {
    for (const program of own) {
      const pin = isTool(program) ? pins[program] : undefined;
      const directory = program === 'terragrunt' ? undefined : pins.directory;
      wants.set(`${program} ${pin ? demandOf(pin) : ''}`, { program, pin, directory });
    }
  }

  const absent = (program: string, error: unknown): Check => {
    const check = named(`tool ${program}`);
    if (!isTool(program) && program !== 'conftest') return check.failed(messageOf(error));
    return installs
      ? check.skipped(
          `This runner lacks the ${program} that a run would install. To check it, put actions/setup first.`,
        )
      : check.failed(`${messageOf(error)} The actions install it by themselves.`);
  };
  const tools = [...wants.values()].map(async ({ program, pin, directory }): Promise<Check> => {
    const check = named(`tool ${program}`);
    if (pin === undefined) {
      const found = await ask(program, workspace);
      const fault = misfit(program, found);
      if (fault) return absent(program, fault);
      const flags = found.kind === 'unnumbered' ? `, but has the flags of ${requirement('terragrunt')}` : '';
      return check.ok(`${program} ${stateOf(program, found)}${flags}. No release is pinned.`);
    }
    const fault = faultOf(program, pin);
    if (fault !== undefined) return check.failed(fault);
    const isUsual = isTool(program) && pin.source === usual[program]?.source;
    return obtain({ program, pin, directory, isUsual }, workspace, undefined).then(
      (file) =>
        pin.kind === 'exact'
          ? check.ok(`${file} is ${titled(program, pin)}, as ${pin.source} pins.`)
          : check.warning(`${pin.source} pins ${titled(program, pin)}, which several releases fit. Pin an exact one.`),
      (error: unknown) => absent(program, error),
    );
  });

  const { policy, projects } = workspace.config;
  const other = (program: string, finding: Promise<unknown>) =>
    finding.then(
      () => named(`tool ${program}`).ok(`${program} is installed.`),
      (error: unknown) => absent(program, error),
    );
  if (policy !== undefined) tools.push(other('conftest', installConftest(workspace)));
  if (projects.some(({ wrapper }) => wrapper === 'cdktf')) tools.push(other('cdktf', checkCdktf('cdktf', workspace)));
  return Promise.all(tools);
}
