// What the reader is looking at. It lives in the address's #hash, so that any view is a link.
import { type Estate, FLAGS, type Selection, sideOf, type Unit } from './estate.js';

const FILTERS = [...FLAGS, 'related'] as const;

export interface View {
  unit: string | null;
  search: string;
  only: (typeof FILTERS)[number] | null;
}

export function viewOf(hash: string): View {
  const fields = new URLSearchParams(hash.slice(1));
  const only = FILTERS.find((filter) => filter === fields.get('only')) ?? null;
  return { unit: fields.get('unit'), search: fields.get('q') ?? '', only };
}

export function hashOf({ unit, search, only }: View): string {
  const fields = Object.entries({ unit, q: search, only }).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(fields).toString().replaceAll('%2F', '/')}`;
}

/** Goes to another view, as a step that the browser's Back undoes. */
export function go(change: Partial<View>): void {
  location.hash = hashOf({ ...viewOf(location.hash), ...change });
}

/** Neither case nor accents matter. */
const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function matching({ units }: Estate, { search, only }: View, radius: Selection | null): Unit[] {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const passes = ({ path, flags }: Unit) =>
    only === 'related' ? radius === null || sideOf(radius, path) !== null : only === null || flags.includes(only);
  const isFound = ({ path, last }: Unit) => {
    const text = plain([path, ...(last?.approvers ?? [])].join(' '));
    return words.every((word) => text.includes(word));
  };
  return [...units.values()].filter((unit) => passes(unit) && (words.length === 0 || isFound(unit)));
}
