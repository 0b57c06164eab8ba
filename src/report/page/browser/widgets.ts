// The small elements that several parts of the page show: times, badges, links, lists and cards.
import { withCommas } from '../../../lib/limits.js';
import type { Apply, Blocker, Outcome, NextStep } from '../data.js';
import { button, type Child, element, fill, say } from './dom.js';
import { type Estate, type Flag, hashOf, type Unit } from './estate.js';

const SPANS = [
  ['y', 365 * 86_400],
  ['d', 86_400],
  ['h', 3600],
  ['m', 60],
] as const;

export function ago(at: string): string {
  const seconds = (Date.now() - Date.parse(at)) / 1000;
  const span = SPANS.find(([, length]) => seconds >= length);
  return span ? `${Math.floor(seconds / span[1])}${span[0]} ago` : 'just now';
}

export function time(at: string): HTMLElement {
  return element('time', { datetime: at, title: new Date(at).toLocaleString() }, ago(at));
}

export function badge(flag: Flag | 'related', text: string = flag): HTMLElement {
  return element('span', { class: `badge ${flag}` }, text);
}

/** A held, failed or parked unit is owed as well, which goes without saying. */
export function shownFlags({ flags, blockers }: Unit): Flag[] {
  return blockers.some(({ kind }) => kind !== 'locked') ? flags.filter((flag) => flag !== 'owed') : flags;
}

/** A link into the repository on the forge, or its text alone where there is none. */
function forgeLink({ url }: Estate, path: string, text: Child): HTMLElement {
  return url === null ? element('span', {}, text) : element('a', { href: `${url}/${path}` }, text);
}

export function commitLink(estate: Estate, commit: string): HTMLElement {
  return forgeLink(estate, `commit/${commit}`, element('code', {}, commit.slice(0, 7)));
}

/** GitHub sends the address of an issue on to the pull request with that number. */
export function threadLink(estate: Estate, thread: number): HTMLElement {
  return forgeLink(estate, `issues/${thread}`, `#${thread}`);
}

export function unitLink({ units }: Estate, path: string): HTMLElement {
  if (!units.has(path)) return element('span', {}, path);
  return element('a', { href: hashOf({ unit: path, search: '', only: null }) }, path);
}

export function joined(parts: Child[], separator: string): Child[] {
  return parts.filter(Boolean).flatMap((part, index) => (index > 0 ? [separator, part] : [part]));
}

/** A list that shows its first items, and the others when asked. */
export function list<T>(kind: string, items: readonly T[], first: number, show: (item: T) => Child[]): HTMLElement {
  const rows = (some: readonly T[]) => some.map((item) => element('li', {}, ...show(item)));
  if (items.length <= first + 1) return element('ul', { class: kind }, ...rows(items));
  const showAll = () => {
    const rest = rows(items.slice(first));
    more.replaceWith(...rest);
    rest[0]?.setAttribute('tabindex', '-1');
    rest[0]?.focus();
  };
  const more = element('li', {}, button({ class: 'quiet' }, showAll, `Show ${withCommas(items.length - first)} more`));
  return element('ul', { class: kind }, ...rows(items.slice(0, first)), more);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return element('section', {}, element('h3', {}, title), ...children);
}

export function muted(...children: Child[]): HTMLElement {
  return element('p', { class: 'muted' }, ...children);
}

export function approvalOf({ approvers }: Apply): string {
  return approvers.length > 0 ? `approved by ${approvers.join(', ')}` : 'no approval needed';
}

/** One entry of a history. */
export function applyRow(estate: Estate, apply: Apply, title: string, outcome: Outcome): Child[] {
  const { at, commit, branch, run, pullRequest } = apply;
  const facts = [
    approvalOf(apply),
    commitLink(estate, commit),
    pullRequest === null ? branch : threadLink(estate, pullRequest),
    run !== null && estate.url !== null && forgeLink(estate, `actions/runs/${run}`, 'log'),
  ];
  return [element('p', { class: outcome }, element('b', {}, title), ' ', time(at)), muted(...joined(facts, ' · '))];
}

export function blockerCard(estate: Estate, { kind, title, threads, units, reasons, nextSteps }: Blocker): HTMLElement {
  const links = threads.map((thread) => threadLink(estate, thread));
  return element(
    'article',
    { class: `card ${kind}` },
    element('h4', {}, badge(kind), ' ', title, links.length > 0 && ' · ', element('span', {}, ...joined(links, ' '))),
    list('paths', units, 3, (path) => [unitLink(estate, path)]),
    ...reasons.map((reason) => muted(reason)),
    ...nextSteps.map((nextStep, index) => nextStepElement(nextStep, index > 0)),
  );
}

export function nextStepElement({ instruction, command }: NextStep, isAlternative = false): HTMLElement {
  const sentence = isAlternative ? `Or ${instruction}` : instruction.charAt(0).toUpperCase() + instruction.slice(1);
  if (command === null) return muted(`${sentence}.`);
  const code = element('code', {}, command);
  const tell = (text: string) => {
    fill(copy, text);
    say(text);
    setTimeout(fill, 1500, copy, 'Copy');
  };
  const write = async () => {
    try {
      await navigator.clipboard.writeText(command);
      tell('Copied');
    } catch {
      // A page that came over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(code);
      tell('Selected');
    }
  };
  const copy = button({ 'aria-label': `Copy ${command}` }, () => void write(), 'Copy');
  return element('div', { class: 'remedy' }, muted(`${sentence}:`), copy, code);
}
