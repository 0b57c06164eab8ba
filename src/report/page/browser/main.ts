// The estate page's script. scripts/page.js links it, with all that it imports, into the page.
import { plural } from '../../text.js';
import type { PageData } from '../data.js';
import { byId, fill, say } from './dom.js';
import { estateOf, go, hashOf, matching, selectionOf, type View, viewOf } from './estate.js';
import { Graph } from './graph.js';
import { drawHeader, markFilter, watchTheme } from './header.js';
import { details, overview } from './panel.js';

const estate = estateOf(JSON.parse(byId('data').textContent) as PageData);
const graph = new Graph(estate);
const search = byId('search') as HTMLInputElement;
const panel = byId('panel');
let view: View = { unit: null, search: '', only: null };

const selected = () => estate.units.get(view.unit ?? '');

function show(next: View): void {
  const isOther = next.unit !== view.unit;
  view = next;
  const unit = selected();
  const selection = unit ? selectionOf(estate, unit) : null;
  const focused = panel.contains(document.activeElement) ? document.activeElement : null;
  if (search.value !== view.search) search.value = view.search;
  markFilter(view);
  document.body.classList.toggle('selecting', selection !== null);
  fill(panel, ...(selection ? details(estate, selection, view, close) : overview(estate, view.unit)));
  graph.show(matching(estate, view, selection), selection);
  if (focused) (document.getElementById(focused.id) ?? panel).focus({ preventScroll: true });
  if (!isOther) return;
  panel.scrollTop = 0;
  if (selection)
    say(`${selection.unit.path} is selected. A change reaches ${plural(selection.downstream.size, 'more unit')}.`);
}

function close(): void {
  graph.focus(selected());
  go({ unit: null, only: view.only === 'related' ? null : view.only });
}

/** Typing adds no step to the browser's history. */
function find(text: string): void {
  show({ ...view, search: text });
  history.replaceState(null, '', hashOf(view));
}

search.addEventListener('input', () => {
  find(search.value);
});
search.addEventListener('keydown', (event) => {
  if (event.key === 'ArrowDown') {
    event.preventDefault();
    graph.focus();
  } else if (event.key === 'Enter' && view.search !== '') {
    const found = matching(estate, view, null);
    const best = found.find(({ path }) => `/${path}`.endsWith(`/${view.search.trim()}`)) ?? found[0];
    if (best) go({ unit: best.path, search: '' });
  }
});
byId('clear').addEventListener('click', () => {
  search.focus();
  go({ search: '', only: null });
});
addEventListener('keydown', (event) => {
  if (event.key === '/' && event.target !== search && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    search.focus();
  } else if (event.key === 'Escape') {
    event.preventDefault();
    if (view.search !== '' && (event.target === search || view.unit === null)) find('');
    else if (view.unit !== null) close();
    else if (view.only !== null) go({ only: null });
  }
});
addEventListener('hashchange', () => {
  show(viewOf(location.hash));
});

watchTheme();
drawHeader(estate);
show(viewOf(location.hash));
