// Where the list behind a digest over several waves is kept. No place needs trust: the digest is the list's hash.
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import type { ApprovalMode } from '../../config/rules.js';
import type { Workspace } from '../../config/workspace.js';
import { aheadDigest } from '../../core/gate/decide.js';
import { messageOf } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import type { Context } from '../context.js';

const offerSchema = z.object({ format: z.literal(1), waves: z.array(z.string().regex(/^[0-9a-f]{64}$/)) });
const KEPT_MS = 30 * 24 * 3600_000;

/** The digest over the previewed waves. Their list stays in the clone, for `terragucci approve`. */
export async function offerAhead(
  { workspace, logger }: Context,
  waves: { number: number; digest: string }[],
  approval: ApprovalMode[],
): Promise<Report['ahead']> {
  if (waves.length === 0) return null;
  const list = waves.map(({ digest }) => digest);
  await keep(await folderOf(workspace), list).catch((error: unknown) => {
    logger.say(`This clone cannot remember which waves the digest over all of them covers: ${messageOf(error)}`);
  });
  return { digest: aheadDigest(list), waves, approval };
}

/** The lists of the previews that this clone has made. */
export async function offersIn(workspace: Workspace): Promise<string[][]> {
  const folder = await folderOf(workspace);
  const lists = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const read = async () => offerSchema.parse(JSON.parse(await readFile(path.join(folder, name), 'utf8'))).waves;
    // A damaged one is written again by the next plan.
    lists.push(await read().catch(() => []));
  }
  return lists.filter((list) => list.length > 0);
}

async function keep(folder: string, waves: string[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, `${aheadDigest(waves)}.json`), JSON.stringify({ format: 1, waves }));
  for (const file of (await readdir(folder)).map((name) => path.join(folder, name))) {
    if (Date.now() - (await stat(file)).mtimeMs > KEPT_MS) await rm(file, { force: true });
  }
}

async function folderOf({ git }: Workspace): Promise<string> {
  return path.resolve(git.root, await git.run(['rev-parse', '--git-common-dir']), 'terragucci', 'ahead');
}
