import { messageOf } from '../../errors.js';
import { type DoctorReport, hasFailed, renderChecks } from '../../report/doctor.js';
import { appOf, appTrial } from '../access.js';
import { cancellation, tokenOf } from '../host.js';
import { harmless } from '../voice.js';
import type { Cli } from './kit.js';
import type { Flags } from './run.js';

export function addDoctorCommand(cli: Cli): void {
  const command = cli
    .command('doctor', 'check the tools, the config, the workflow, the forge and the cloud; it changes nothing')
    .option('--json', 'print the checks alone, as JSON');
  command.action(async () => {
    const { workingDir: directory, json } = command.optsWithGlobals<Flags>();
    const { env } = process;
    const { doctor } = await import('../../pipeline/doctor.js');
    const token = tokenOf(env);
    const tryApp = appTrial(env, token, appOf(env));
    const report = await doctor({ directory, env, signal: cancellation(), token, tryApp, isAction: false }).catch(
      (error: unknown): DoctorReport => ({
        command: 'doctor',
        checks: [{ name: 'doctor', status: 'failed', message: messageOf(error) }],
      }),
    );
    process.stdout.write(json ? `${JSON.stringify(report, null, 2)}\n` : harmless(renderChecks(report)));
    cli.exitCode = hasFailed(report) ? 1 : 0;
  });
}
