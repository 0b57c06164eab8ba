import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { isInside } from '../../core/units/file-names.js';
import { messageOf, UserError } from '../../lib/errors.js';
import { installConftest } from '../../toolchain/install/install.js';
import type { Plans } from '../digest.js';
import { BrokenPolicy, conftest, type Objection, type Ruling } from './conftest.js';
import { withheldText } from './printed.js';
import type { Rulebook } from './rulebooks.js';
import type { Scene } from './scene.js';

const WAY_OUT =
  'A change cannot mend its own policy. Mend it, or remove the policy key, in a push that changes nothing else.';

/** Checks every plan, an empty one too, and gives the cause for each root that fails. No ruling is a failure. */
export async function checkPolicy(
  scene: Scene,
  books: readonly Rulebook[],
  plans: Plans,
): Promise<Map<string, string>> {
  const rulings: Map<string, Ruling>[] = [];
  for (const book of books) {
    if (book.policy === undefined) continue;
    try {
      rulings.push(await rulingsOf(scene, book, book.policy.path, plans));
    } catch (error) {
      scene.context.workspace.signal.throwIfAborted();
      const cause = `The plan was not checked against the policy of ${book.commit.slice(0, 7)}. ${explain(scene, error, plans)}`;
      return new Map([...plans.keys()].map((root) => [root, cause]));
    }
  }
  const failed = new Map<string, string>();
  for (const root of rulings.length > 0 ? plans.keys() : []) {
    const withheld = withheldText(scene, root);
    const textOf = ({ message, rule }: Objection) => (withheld ? `${rule}: ${withheld}` : message);
    const messages = (kind: 'deny' | 'warn') =>
      [...new Set(rulings.flatMap((each) => each.get(root)?.[kind] ?? []).map(textOf))].sort();
    const [deny, warn] = [messages('deny'), messages('warn')];
    scene.reportBuilder.root(scene.rollout, root, { policy: { deny, warn } });
    if (deny.length > 0) failed.set(root, ['The policy denies the plan:', ...deny].join('\n- '));
  }
  return failed;
}

async function rulingsOf(
  { reportBuilder }: Scene,
  book: Rulebook,
  name: string,
  plans: Plans,
): Promise<Map<string, Ruling>> {
  const workspace = await book.open();
  reportBuilder.secrets.addEnv(workspace.env);
  const folder = folderIn(workspace, name);
  const rulings = await conftest(await installConftest(workspace), workspace, folder, plans);
  if ([...rulings.values()].every(({ rules }) => rules === 0)) {
    reportBuilder.warnings.push(`The policy in ${name} has no deny, violation or warn rule, so it checks nothing.`);
  }
  return rulings;
}

function folderIn({ dir, git }: Workspace, name: string): string {
  const folder = path.resolve(dir, name);
  const refuse = (fault: string) => new UserError(`policy.path is ${name}, which ${fault}.\n${WAY_OUT}`);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) throw refuse('is no folder in that commit');
  if (!isInside(git.root, realpathSync(folder))) throw refuse('is outside the repository');
  if (!readdirSync(folder, { recursive: true, encoding: 'utf8' }).some((file) => file.endsWith('.rego'))) {
    throw refuse('has no .rego file in that commit');
  }
  return folder;
}

function explain(scene: Scene, error: unknown, plans: Plans): string {
  if (!(error instanceof BrokenPolicy)) return messageOf(error);
  // An error in loading the policy comes before any plan is evaluated.
  const quoted = error.output.includes('running test: load:') ? [] : [...plans.keys()];
  const withheld = quoted.map((root) => withheldText(scene, root)).find(Boolean);
  return `${error.message}\n${withheld ?? error.output}\n${WAY_OUT}`;
}
