import { providerAccess } from '../../cloud/cloudtrail/provider.js';
import type { Planned } from '../../execution/driver.js';
import { LedgerBranch } from '../../ledger/branch.js';
import { readHistory } from '../../ledger/history.js';
import { messageOf } from '../../lib/errors.js';
import { parseJson } from '../../lib/json.js';
import { applyingBranch } from '../../workflow/branches.js';
import type { Culprit } from './cloudtrail-lookup.js';
import type { Checked, DriftScene } from './detect.js';

const NOT_AWS: Culprit = { kind: 'unknown', why: 'CloudTrail knows only the resources of the AWS provider.' };

/** Who last changed each drifted resource, by unit and address. Nothing but a cancel makes it fail. */
export async function attribute(
  scene: DriftScene,
  drifted: ReadonlyMap<string, Checked>,
): Promise<Map<string, Map<string, Culprit>>> {
  const { signal } = scene.context.workspace;
  const culprits = new Map<string, Map<string, Culprit>>();
  let opened: ReturnType<typeof openInquiry> | undefined;
  for (const [path, { drift: resources, planned }] of drifted) {
    const ofUnit = new Map<string, Culprit>(resources.map(({ address }) => [address, NOT_AWS]));
    culprits.set(path, ofUnit);
    let unit: ReturnType<typeof accessOf> | undefined;
    for (const resource of resources.filter(({ type }) => type.startsWith('aws_'))) {
      try {
        const inquiry = await (opened ??= openInquiry(scene));
        const access = await (unit ??= accessOf(scene, path, planned));
        ofUnit.set(resource.address, await inquiry.about(path, resource, access(resource.address)));
      } catch (error) {
        signal.throwIfAborted();
        ofUnit.set(resource.address, {
          kind: 'unknown',
          why: `CloudTrail could not be asked. ${explain(scene, error)}`,
        });
      }
    }
  }
  return culprits;
}

async function openInquiry({ context }: DriftScene) {
  const { workspace, logger } = context;
  logger.say('Asking CloudTrail who changed what has drifted.');
  const tip = await new LedgerBranch(workspace.git).tip();
  const { applies } = await readHistory(workspace, tip, await applyingBranch(context));
  const { Inquiry } = await import('./cloudtrail-lookup.js');
  return new Inquiry(applies, workspace.signal);
}

/** The unit's plan identity, then Terragrunt's role, then what the resource's provider block adds. */
async function accessOf({ checkouts }: DriftScene, path: string, planned: Planned) {
  const { driver } = checkouts.head;
  const env = await driver.environmentOf(path, 'plan');
  const plan = parseJson(planned.json());
  // Terragrunt's variables win over its configuration.
  const own = await driver.roleOf(path);
  const arn = [env.TG_IAM_ASSUME_ROLE, env.TERRAGRUNT_IAM_ROLE, own?.arn].find(Boolean);
  const token = [env.TG_IAM_ASSUME_ROLE_WEB_IDENTITY_TOKEN, own?.token].find(Boolean);
  return (address: string) => providerAccess(plan, address, { env, roles: arn ? [{ arn, token }] : [] });
}

function explain({ reportBuilder }: DriftScene, error: unknown): string {
  const name = error instanceof Error && error.name !== 'Error' ? error.name : '';
  // A secret that is cut in two would no longer be recognized.
  const message = reportBuilder.secrets
    .redact(messageOf(error))
    .replace(/[\s\p{C}]+/gu, ' ')
    .slice(0, 500);
  const said = [name, message].filter(Boolean).join(': ');
  if (name.startsWith('AccessDenied') && !said.includes('sts:')) {
    return `The plan identity needs the permission cloudtrail:LookupEvents. ${said}`;
  }
  if (said.includes('from any providers')) {
    return "The unit has no AWS credentials. To use the machine's role, set AWS_EC2_METADATA_DISABLED=false.";
  }
  return said;
}
