import type { Note } from '../../workflow/notes/marker.js';

/** The digests that a note shows, or has shown for its head. */
export function digestsOf(note: Note | null): string[] {
  const shown = note?.marker.shown.map(({ digest }) => digest) ?? [];
  return [...new Set([...shown, ...(note?.text.match(/\b[0-9a-f]{64}\b/g) ?? [])])];
}

/** The approve commands that a note offers now. */
export function offersOf(note: Note | null): string[] {
  return [...new Set(note?.text.match(/\/terragucci approve [0-9a-f]{64}\b/g))];
}
