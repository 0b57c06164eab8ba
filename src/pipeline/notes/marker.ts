// A note opens with a hidden line that says whose it is, and that keeps the pull request's preview.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { z } from 'zod';
import type { Forge } from '../../forge/forge.js';
import { sketchSchema } from '../../plan/sketch.js';
import { COMMENT_LIMIT } from '../../report/note.js';

const markerSchema = z.object({
  format: z.literal(1),
  directory: z.string(),
  phase: z.enum(['plan', 'rollout']),
  /** The pull request's head, and the id and attempt of the run that planned it. */
  head: z.string(),
  run: z.tuple([z.int(), z.int()]),
  /** The reached units, each with its plan where it had one. Null where even the names would not fit. */
  previews: z.array(z.tuple([z.string(), sketchSchema.nullable()])).nullable(),
  outdated: z.string().nullable(),
});

export type Marker = z.output<typeof markerSchema>;

export interface Note {
  id: number;
  marker: Marker;
  /** What a reader sees, less the notice that it is outdated. */
  text: string;
}

const MOST_HIDDEN = 16_000;
/** Left free, so that the notice can be added later. */
const NOTICE = 500;
const LAYOUT = /^<!-- terragucci ([\w+/=]+) -->\r?\n(?:> \[!WARNING\]\r?\n> \*\*Outdated\.\*\*.*\r?\n)?\s*/;

/** `render` gets the number of characters that are left for it. */
export function noteBody(marker: Marker, render: (limit: number) => string): string {
  const names = marker.previews?.map(([path]): [string, null] => [path, null]) ?? null;
  let hidden = '';
  for (const previews of [marker.previews, names, null]) {
    const packed = brotliCompressSync(JSON.stringify({ ...marker, previews }), {
      params: { [constants.BROTLI_PARAM_QUALITY]: 6 },
    });
    hidden = `<!-- terragucci ${packed.toString('base64')} -->\n`;
    if (hidden.length <= MOST_HIDDEN) break;
  }
  const notice = marker.outdated === null ? '' : `> [!WARNING]\n> **Outdated.** ${marker.outdated}\n`;
  return `${hidden}${notice}\n${render(COMMENT_LIMIT - NOTICE - hidden.length)}`;
}

/** Our note for that working directory. Anyone can copy the hidden line, so only our own comments are read. */
export async function findNote(forge: Forge, thread: number, directory: string): Promise<Note | null> {
  for (const { id, body } of await forge.ownComments(thread)) {
    const [opening, packed] = LAYOUT.exec(body) ?? [];
    const marker = packed === undefined ? null : unpack(packed);
    if (marker?.directory === directory) return { id, marker, text: body.slice(opening?.length) };
  }
  return null;
}

export function putNote(forge: Forge, thread: number, existing: Note | null, body: string): Promise<void> {
  return existing ? forge.editComment(existing.id, body) : forge.addComment(thread, body);
}

export function markOutdated(forge: Forge, { id, marker, text }: Note, outdated: string): Promise<void> {
  return forge.editComment(
    id,
    noteBody({ ...marker, outdated }, () => text),
  );
}

function unpack(packed: string): Marker | null {
  try {
    const json = brotliDecompressSync(Buffer.from(packed, 'base64'), { maxOutputLength: 2 ** 26 });
    return markerSchema.parse(JSON.parse(json.toString()));
  } catch {
    // Someone edited it. A new note takes its place.
    return null;
  }
}
