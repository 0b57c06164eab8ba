import { code, table } from '../markdown.js';
import { type MoveRow, moveRows } from '../moves.js';
import type { WaveReport } from '../schema.js';
import type { NoteBudget } from './room.js';

export function movesOf(wave: WaveReport, room: NoteBudget): string[] {
  if (wave.moves === undefined) return [];
  const row = ({ migration, address, from, to, renamed }: MoveRow) => [
    code(migration),
    address === null ? 'the whole state' : code(address),
    code(from),
    code(to),
    renamed === null ? '' : code(renamed),
  ];
  const rows = room.take(moveRows(wave), row, (rest) => [rest, '', '', '', '']);
  return [table(['Migration', 'Moves', 'From', 'To', 'As'], rows)];
}
