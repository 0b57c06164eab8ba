import { appendFile } from 'node:fs/promises';
import * as core from '@actions/core';
import { doctor } from '../../features/doctor/doctor.js';
import { hasFailed, renderChecks, summaryOfChecks, totalsOf } from '../../report/doctor.js';
import { appTrial } from '../access.js';
import { cancellation, tokenOf } from '../host.js';
import { harmless } from '../logger.js';
import { appInputs, directoryInput, optionalInput } from './inputs.js';

export async function runDoctor(): Promise<null> {
  const { env } = process;
  const token = optionalInput('token') ?? tokenOf(env);
  const tryApp = appTrial(env, token, appInputs());
  const report = await doctor({
    directory: directoryInput(),
    env,
    signal: cancellation(),
    token,
    tryApp,
    isAction: true,
  });
  process.stdout.write(harmless(renderChecks(report)));
  if (env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, summaryOfChecks(report));
  if (hasFailed(report)) core.setFailed(`terragucci doctor: ${totalsOf(report)}`);
  return null;
}
