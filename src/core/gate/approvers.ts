// `approvers`: who must approve a wave, and how many.
import type { Config } from '../../config/schema.js';
import { matcher } from '../units/glob.js';
import type { Approval, Changing } from './decide.js';
import type { Rules } from './rules.js';

export type Demand = Config['approvers'][string] & { glob: string };

export type Approver = Pick<Approval, 'by' | 'aliases'>;

export interface Person {
  name: string;
  /** All that this person goes by, folded. */
  names: Set<string>;
}

const fold = (name: string) => name.trim().replace(/^@/, '').normalize().toLowerCase();

/** Of each map, the entries that are the first match of a changing unit. */
export function demandsOf(changing: readonly Changing[], { approvers }: Rules): Demand[] {
  return approvers.flatMap((map) => {
    const entries = Object.entries(map).map(([glob, entry]) => ({ matches: matcher([glob]), glob, entry }));
    const firsts = new Set(changing.map(({ path }) => entries.find(({ matches }) => matches(path))));
    return entries.filter((each) => firsts.has(each)).map(({ glob, entry }) => ({ glob, ...entry }));
  });
}

/** Approvals that share a name are one person's, however many there are and in whatever way they were given. */
export function peopleOf(approvals: readonly Approver[]): Person[] {
  let people: Person[] = [];
  for (const { by, aliases = [] } of approvals) {
    const names = [by, ...aliases].map(fold);
    const same = people.filter((person) => names.some((name) => person.names.has(name)));
    const person = { name: same[0]?.name ?? by, names: new Set([...names, ...same.flatMap((it) => [...it.names])]) };
    people = [...people.filter((other) => !same.includes(other)), person];
  }
  return people;
}

const isAmong = (names: readonly string[], person: Person) => names.some((name) => person.names.has(fold(name)));

/** Why the person's approval does not count for the demand. Null where it does. */
function objectionTo(person: Person, demand: Demand, authors: readonly string[]): string | null {
  const { glob, users, prevent_self_review } = demand;
  const lead = `The approval of ${person.name} does not count for ${glob}`;
  if (users.length > 0 && !isAmong(users, person)) return `${lead}: they are not among its approvers.`;
  return prevent_self_review && isAmong(authors, person) ? `${lead}: they authored the change.` : null;
}

/** The demands that leave the approver out, each with the reason, and whether the approval still counts for any. */
export function eligibilityOf(approver: Approver, demands: readonly Demand[], authors: readonly string[]) {
  const objections = peopleOf([approver]).flatMap((person) =>
    demands.flatMap((demand) => objectionTo(person, demand, authors) ?? []),
  );
  return { counts: demands.length === 0 || objections.length < demands.length, objections: [...new Set(objections)] };
}

export function weigh(demand: Demand, people: readonly Person[], authors: readonly string[]) {
  const { glob, users, count, prevent_self_review } = demand;
  const counted = people.filter((person) => objectionTo(person, demand, authors) === null);
  const lacking = count - counted.length;
  if (lacking <= 0) return { met: true, counted, missing: [] };

  const others = users.filter((user) => !people.some((person) => isAmong([user], person)));
  const need = [
    `${glob} needs ${lacking} ${counted.length > 0 ? 'more ' : ''}approval${lacking > 1 ? 's' : ''}`,
    others.length > 0 ? ` from ${others.join(lacking > 1 ? ', ' : ' or ')}` : '',
    prevent_self_review ? ', not from an author of the change' : '',
    counted.length > 0 ? `. Approved so far by ${counted.map(({ name }) => name).join(', ')}.` : '.',
  ];
  const uncounted = people.flatMap((person) => objectionTo(person, demand, authors) ?? []);
  return { met: false, counted, missing: [need.join(''), ...uncounted] };
}
