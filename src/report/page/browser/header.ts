// The part of the page above the graph: the title, the warnings, the filters and the theme.
import { withCommas } from '../../../lib/limits.js';
import { button, byId, element, fill } from './dom.js';
import { type Estate, type Flag, go, type View, viewOf } from './estate.js';
import { commitLink, joined, list, time } from './widgets.js';

const TILES: Flag[] = ['held', 'failed', 'drifted', 'locked', 'owed'];

export function drawHeader(estate: Estate): void {
  const { commit, madeAt, warnings, units } = estate;
  const made = element('span', {}, 'as of ', time(madeAt));
  fill(byId('made'), ...joined(['terragucci estate', commit !== null && commitLink(estate, commit), made], ' · '));
  if (warnings.length > 0)
    fill(
      byId('warnings'),
      list('warnings', warnings, 2, (warning) => [warning]),
    );

  const all = [...units.values()];
  const isChecked = all.some(({ drift }) => drift !== null);
  const tile = (only: Flag | null, count: number, name: string) =>
    button(
      { id: `only-${only ?? 'all'}`, class: `tile ${count > 0 ? (only ?? '') : 'idle'}` },
      () => {
        go({ only: viewOf(location.hash).only === only ? null : only });
      },
      element('b', {}, only === 'drifted' && !isChecked ? '?' : withCommas(count)),
      ' ',
      element('span', {}, name),
    );
  fill(
    byId('tiles'),
    tile(null, all.length, all.length === 1 ? 'unit' : 'units'),
    ...TILES.map((flag) => tile(flag, all.filter(({ flags }) => flags.includes(flag)).length, flag)),
  );
}

export function markFilter({ only, search }: View): void {
  for (const tile of byId('tiles').children) tile.ariaPressed = String(tile.id === `only-${only ?? 'all'}`);
  byId('clear').hidden = only === null && search === '';
}

/** The page follows the system's theme until the button is pressed. */
export function watchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = () => (dataset.theme === undefined ? system.matches : dataset.theme === 'dark');
  const mark = () => (byId('theme').ariaPressed = String(isDark()));
  system.addEventListener('change', mark);
  byId('theme').addEventListener('click', () => {
    dataset.theme = isDark() ? 'light' : 'dark';
    mark();
  });
  mark();
}
