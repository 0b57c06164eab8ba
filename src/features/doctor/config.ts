// The files that a valid terragucci.yml counts on.
import fs from 'node:fs';
import path from 'node:path';
import { CONFIG_FILE, hasConfig } from '../../config/load.js';
import type { Workspace } from '../../config/workspace.js';
import { signersIn } from '../../core/gate/signers.js';
import { readText } from '../../lib/text.js';
import type { Check } from '../../report/doctor.js';
import { signersFile } from '../../workflow/repository/signers-file.js';
import { type Checker, orElse } from './check.js';

export async function checkConfig(check: Checker, workspace: Workspace): Promise<Check[]> {
  const { dir, git, config } = workspace;
  const findings: Check[] = [];
  if (config.policy && !hasRego(path.resolve(dir, config.policy.path))) {
    findings.push(
      check.failed(`policy.path is ${config.policy.path}, which has no .rego file. Add one, or remove \`policy\`.`),
    );
  }
  const signers = await signersFile(workspace);
  if (
    signers &&
    (!signers.found || signersIn(readText(path.join(git.root, signers.path), signers.path)).length === 0)
  ) {
    const isOnlyWay = [config.approval].flat().every((mode) => mode === 'sealed');
    const message = `${signers.path} has no signer, so no sealed approval counts. Add the public key of each approver.`;
    findings.push((isOnlyWay ? check.failed : check.warning)(message));
  }
  const fine = hasConfig(dir) ? `${CONFIG_FILE} is valid.` : `There is no ${CONFIG_FILE}, so the defaults hold.`;
  return orElse(findings, check.ok(fine));
}

const hasRego = (folder: string) =>
  fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() &&
  fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((file) => file.endsWith('.rego'));
