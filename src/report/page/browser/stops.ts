// What is held, and the command that frees it.
import type { Remedy, Blocker } from '../data.js';
import { button, element, fill, say } from './dom.js';
import type { Estate } from './estate.js';
import { badge, joined, list, muted, threadLink, unitLink } from './words.js';

export function stopCard(estate: Estate, { kind, title, threads, units, reasons, remedies }: Blocker): HTMLElement {
  const links = threads.map((thread) => threadLink(estate, thread));
  return element(
    'article',
    { class: `card ${kind}` },
    element('h4', {}, badge(kind), ' ', title, links.length > 0 && ' · ', element('span', {}, ...joined(links, ' '))),
    list('paths', units, 3, (path) => [unitLink(estate, path)]),
    ...reasons.map((reason) => muted(reason)),
    ...remedies.map((remedy, index) => remedyElement(remedy, index > 0)),
  );
}

export function remedyElement({ instruction, command }: Remedy, isAlternative = false): HTMLElement {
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
