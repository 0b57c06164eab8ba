import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Refusal, UsageError } from '../errors.js';
import { isEnterpriseServer } from '../forge/site.js';
import { workflowBranch } from '../tools/git/history.js';
import type { Workspace } from '../tools/workspace.js';
import { forgeNamed } from './init/forges.js';
import { ignore, unignoredFolders } from './init/gitignore.js';
import { layoutOf } from './init/layout.js';
import { shapeOf } from './init/shape.js';
import { signersFile } from './init/signers.js';
import { summaryOf } from './init/summary.js';
import { workflowFiles } from './init/workflow-file.js';
import { lookUpSubjects } from './trust/look-up.js';

export interface InitOptions {
  dryRun?: boolean;
  single?: boolean;
  planOnly?: boolean;
  forge?: string;
  /** `OWNER/REPO@REF`. For Forgejo and Gitea, the address of its server may come first. */
  actionsFrom?: string;
  /** With it, GitHub is asked for the repository's OIDC subjects. */
  token?: string;
}

/** Writes the workflows and the signers file, and has git ignore the tools' folders. The text is for the terminal. */
export async function init(workspace: Workspace, options: InitOptions): Promise<{ text: string }> {
  const { dryRun = false, single = false, planOnly = false, actionsFrom } = options;
  const { git, prefix: directory, config } = workspace;
  const forge = forgeNamed(options.forge, git.root);
  const named = forge === 'github' ? actionsFrom : actionsFrom?.replace(/^https:\/\/[\w.:-]+\//, '');
  if (named !== undefined && !/^\w[\w-]*\/[\w.-]+@\w[\w./+-]*$/.test(named)) {
    throw new UsageError(`--actions-from takes OWNER/REPO@REF, not ${JSON.stringify(actionsFrom)}.`);
  }
  const layout = await layoutOf(workspace);
  const branch = await workflowBranch(git);
  const enterpriseServer = isEnterpriseServer(workspace.tokens.env, await git.originUrl());
  const shape = shapeOf(
    { forge, single, planOnly, actionsFrom, enterpriseServer, branch, directory, waves: layout.waves.length },
    config,
  );
  const files = await workflowFiles(git.root, shape);
  const [main] = files;
  const folders = await unignoredFolders(workspace, layout.folders);
  const signers = await signersFile(workspace);

  workspace.signal.throwIfAborted();
  if (!dryRun) {
    // Most users have added their log-in to the main workflow, and still need the files that go with it.
    const due = [
      ...(signers?.found === false ? [signers] : []),
      ...files.filter(({ found }) => found === 'nothing' || found === 'outdated'),
    ];
    for (const file of due) await write(git.root, file);
    if (main.found === 'changed') {
      const outcome = due.length > 0 ? `only ${due.map((file) => file.path).join(' and ')}` : 'nothing';
      throw new Refusal(
        `${main.path} has changes that init did not make, so ${outcome} ${due.length > 1 ? 'were' : 'was'} written. ` +
          '`terragucci doctor` tells whether it lacks anything, and --dry-run shows what init would write. ' +
          'To start again, delete the file and run init.',
      );
    }
    if (folders.length > 0) await ignore(workspace, folders);
  }

  const subjects = await lookUpSubjects(workspace, forge, options.token);
  return { text: summaryOf(workspace, { shape, layout, files, folders, signers, subjects }, dryRun) };
}

async function write(root: string, { path: file, text }: { path: string; text: string }): Promise<void> {
  await mkdir(path.dirname(path.join(root, file)), { recursive: true });
  await writeFile(path.join(root, file), text);
}
