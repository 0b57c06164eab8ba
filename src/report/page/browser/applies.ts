import type { Apply, Outcome } from '../data.js';
import { type Child, element } from './dom.js';
import type { Estate } from './estate.js';
import { commitLink, forgeLink, joined, muted, threadLink, time } from './words.js';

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
