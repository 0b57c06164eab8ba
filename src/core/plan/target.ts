// An address that a migration names: a module, a resource, or one instance of either.

/** Such as `module.net["a"]` or `aws_vpc.main`. */
export interface Step {
  name: string;
  key: string | number | null;
}

export interface Target {
  steps: Step[];
  /** Whether it stands for every instance of its last step. */
  everyKey: boolean;
}

const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`;
const STEP = String.raw`(?:^|(?<!^)\.)((?:data\.)?${NAME}\.${NAME})(?:\[(?:(\d+)|"((?:[^"\\]|\\.)*)")\])?`;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

export const isModule = ({ name }: Step) => name.startsWith('module.');

/** Null for a text that is no address. */
export function stepsOf(text: string): Step[] | null {
  const found = [...text.matchAll(new RegExp(STEP, 'guy'))];
  const steps = found.map(([, name = '', index, key]): Step => {
    return { name, key: index === undefined ? (key === undefined ? null : unquoted(key)) : Number(index) };
  });
  const isWhole = text !== '' && found.map(([part]) => part).join('') === text;
  return isWhole && steps.slice(0, -1).every(isModule) ? steps : null;
}

function unquoted(key: string): string {
  return key.replace(/\\(u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|.)|([$%])\2\{/g, (all, escape?: string) => {
    if (escape === undefined) return all.slice(1);
    return escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : (ESCAPES[escape] ?? escape);
  });
}

/** One text for one address, which the binary reads too. */
export function textOf(steps: readonly Step[]): string {
  const quoted = (key: string | number) =>
    JSON.stringify(key).replace(/\\(.)|([$%])\{/g, (all, escape?: string) => {
      if (escape === undefined) return all.charAt(0) + all;
      return { b: '\\u0008', f: '\\u000c' }[escape] ?? all;
    });
  return steps.map(({ name, key }) => (key === null ? name : `${name}[${quoted(key)}]`)).join('.');
}

/** Both ends of a move. As for `state mv`, a key on either side makes it the move of one instance. */
export function targetsOf(address: { from: string; to: string }): { from: Target; to: Target } {
  const [from, to] = [stepsOf(address.from) ?? [], stepsOf(address.to) ?? []];
  const everyKey = from.at(-1)?.key === null && to.at(-1)?.key === null;
  return { from: { steps: from, everyKey }, to: { steps: to, everyKey } };
}

export const WHOLE_STATE: Target = { steps: [], everyKey: false };

export function covers({ steps, everyKey }: Target, address: readonly Step[]): boolean {
  return steps.every(({ name, key }, index) => {
    const other = address[index];
    return other?.name === name && (other.key === key || (everyKey && index === steps.length - 1));
  });
}

export const nameOf = ({ steps, everyKey }: Target) => textOf(steps) + (everyKey ? '[*]' : '');

/** The names of all the targets that cover an address. */
export function coveringNames(address: readonly Step[]): string[] {
  const names = [nameOf(WHOLE_STATE)];
  let above = '';
  for (const step of address) {
    const own = above + textOf([step]);
    names.push(own, `${above}${step.name}[*]`);
    above = `${own}.`;
  }
  return names;
}

/** Where an address that `from` covers is after the move. */
export function renamed(address: readonly Step[], from: Target, to: Target): Step[] {
  const last = from.steps.length - 1;
  const head = to.steps.map((step, index) =>
    to.everyKey && index === to.steps.length - 1 ? { ...step, key: address[last]?.key ?? null } : step,
  );
  return [...head, ...address.slice(last + 1)];
}
