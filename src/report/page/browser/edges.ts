// The lines of the graph, between the boxes as the browser has laid them out.
import { byId } from './dom.js';
import { type Selection, sideOf, type Unit } from './estate.js';

/** Beyond this they are a grey smear, and only those of the selected unit are drawn. */
const MOST_PLAIN = 400;
/** Half of the gap between two boxes of a column. */
const GUTTER = 5;

export interface Placed {
  element: HTMLElement;
  units: Unit[];
}

/** Returns whether all were drawn. */
export function drawEdges(placed: readonly Placed[], radius: Selection | null): boolean {
  const origin = byId('canvas').getBoundingClientRect();
  const boxes = placed.map(({ element, units }) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { units, column: units[0]?.column ?? 0, rect: new DOMRect(x - origin.x, y - origin.y, width, height) };
  });
  const boxOf = new Map(boxes.flatMap((box) => box.units.map(({ path }) => [path, box])));
  const lines = { plain: new Set<string>(), upstream: new Set<string>(), downstream: new Set<string>() };
  for (const to of boxes) {
    for (const { path, upstreams } of to.units) {
      for (const upstream of upstreams) {
        const from = boxOf.get(upstream);
        if (!from || from === to) continue;
        lines[kindOf(radius, upstream, path)].add(line(from.rect, to.rect, to.column - from.column === 1));
      }
    }
  }
  const fits = lines.plain.size <= MOST_PLAIN;
  if (!fits) lines.plain.clear();
  for (const [id, paths] of Object.entries(lines)) byId(id).setAttribute('d', [...paths].join(''));
  return fits;
}

function kindOf(radius: Selection | null, from: string, to: string) {
  const [start, end] = [from, to].map((path) => radius && sideOf(radius, path));
  if (start === 'chosen' || start === 'downstream') return 'downstream';
  return end === 'chosen' || end === 'upstream' ? 'upstream' : 'plain';
}

/** A line that passes a column runs in the gap between two rows, lest it seem to join the box that it crosses. */
function line(from: DOMRect, to: DOMRect, isNext: boolean): string {
  const [start, end] = [from.y + from.height / 2, to.y + to.height / 2];
  const bend = (x1: number, y1: number, x2: number, y2: number) =>
    `C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
  const head = `m-4 -3l4 3l-4 3`;
  if (isNext) return `M${from.right} ${start}${bend(from.right, start, to.x - 5, end)}h4${head}`;
  const gap = start < end ? to.y - GUTTER : to.bottom + GUTTER;
  const [leave, enter] = [from.right + 36, to.x - 40];
  return `M${from.right} ${start}${bend(from.right, start, leave, gap)}H${enter}${bend(enter, gap, to.x - 5, end)}h4${head}`;
}
