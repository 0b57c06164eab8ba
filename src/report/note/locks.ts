import { code } from '../markdown.js';
import type { Report } from '../schema.js';
import type { NoteBudget } from './room.js';

export function locksOf({ locks }: Report, room: NoteBudget): string[] {
  if (locks.length === 0) return [];
  return [
    '#### Locks',
    room.list(locks, ({ pull_request, roots }) => `#${pull_request} holds ${room.series(roots, code)}`),
  ];
}
