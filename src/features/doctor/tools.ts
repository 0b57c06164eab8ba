// Whether the tools that the units need are here, in the pinned releases. Nothing is installed.
import type { Workspace } from '../../config/workspace.js';
import { detectRequiredTools } from '../../discovery/required-tools.js';
import { messageOf } from '../../lib/errors.js';
import type { Check } from '../../report/doctor.js';
import { identify } from '../../toolchain/identify.js';
import { installConftest } from '../../toolchain/install/install.js';
import { checkCdktf, obtain } from '../../toolchain/obtain.js';
import { describeProgram, isTool, requirement, whyUnusable } from '../../toolchain/tools.js';
import { describePin, type Pin, pinKey, whyUnsatisfiable } from '../../toolchain/versions/pin.js';
import { pinResolverOf } from '../../toolchain/versions/resolve.js';
import { named } from './check.js';

/** `installs` says that this is an action, which would install what is missing. */
export async function checkTools(workspace: Workspace, installs: boolean): Promise<Check[]> {
  const { programs, roots } = await detectRequiredTools(workspace);
  const usual = pinResolverOf(workspace)();
  const wants = new Map<string, { program: string; pin: Pin | undefined; directory?: string }>();
  for (const { programs: own, pins } of roots.length > 0 ? roots : [{ programs, pins: usual }]) {
    for (const program of own) {
      const pin = isTool(program) ? pins[program] : undefined;
      const directory = program === 'terragrunt' ? undefined : pins.directory;
      wants.set(`${program} ${pin ? pinKey(pin) : ''}`, { program, pin, directory });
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
      const found = await identify(program, workspace);
      const fault = whyUnusable(program, found);
      if (fault) return absent(program, fault);
      const flags = found.kind === 'unnumbered' ? `, but has the flags of ${requirement('terragrunt')}` : '';
      return check.ok(`${program} ${describeProgram(program, found)}${flags}. No release is pinned.`);
    }
    const fault = whyUnsatisfiable(program, pin);
    if (fault !== undefined) return check.failed(fault);
    const isUsual = isTool(program) && pin.source === usual[program]?.source;
    return obtain({ program, pin, directory, isDefault: isUsual }, workspace, undefined).then(
      (file) =>
        pin.kind === 'exact'
          ? check.ok(`${file} is ${describePin(program, pin)}, as ${pin.source} pins.`)
          : check.warning(
              `${pin.source} pins ${describePin(program, pin)}, which several releases fit. Pin an exact one.`,
            ),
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
