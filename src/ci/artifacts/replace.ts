import { mkdtemp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ArtifactNotFoundError, DefaultArtifactClient } from '@actions/artifact';

/** The job that posts the result starts as the run ends, but may be run again by hand. */
const RETENTION_DAYS = 7;

/** Uploads one small file as an artifact, in place of one that an earlier step or attempt of the run left. */
export async function replaceArtifact(scratch: string, name: string, file: string, content: string): Promise<void> {
  const folder = await mkdtemp(path.join(scratch, 'artifact-'));
  await writeFile(path.join(folder, file), content);
  const client = new DefaultArtifactClient();
  await client.deleteArtifact(name).catch((error: unknown) => {
    if (!(error instanceof ArtifactNotFoundError)) throw error;
  });
  await client.uploadArtifact(name, [path.join(folder, file)], folder, { retentionDays: RETENTION_DAYS });
}
