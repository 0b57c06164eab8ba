// Claims: the paths that a unit reads. A change reaches a unit directly when a changed file matches one of its claims.
import path from 'node:path';
import { cached } from '../../lib/group.js';
import { parentsOf } from './file-names.js';
import { fileMatcher } from './glob.js';
import { ANY, fits, formsOf, isExact, knownStart, patternsInside, patternsOfGlob } from './pattern.js';

/** The files that a unit reads through one path in its configuration. */
export interface Claim {
  /** A pattern of pattern.ts, relative to the repository's root. The root itself is the empty string. */
  path: string;
  /**
   * - `file`: that path alone.
   * - `tree`: all under it too.
   * - `unit`: all under it but other units and stacks.
   * - `module`: all under it but units, stacks and other modules.
   */
  extent: 'file' | 'tree' | 'unit' | 'module';
  /** Narrows a tree to the files that match, relative to it. */
  glob?: string;
  /** Patterns for the files that it leaves out, relative to `path`. */
  except?: readonly string[];
  verb: 'holds' | 'includes' | 'reads' | 'runs' | 'uses' | 'looks for';
  /** The module or file that does the reading, where it is not the unit's own configuration. */
  through?: string;
  /** Why the claim is wider than what is really read. */
  doubt?: string;
}

export type DirectoryKindOf = (directory: string) => 'unit' | 'module' | null;

/** Paths relative to the repository's root, ready to be matched against many claims. */
export class PathIndex {
  /** Sorted, and in Unicode's composed form (NFC), which HCL uses for its strings. */
  private readonly keys: string[];
  private readonly spelling = new Map<string, string>();
  private readonly selections = new Map<string, string[]>();

  /** The `reserved` paths, such as terragucci.yml, are matched only by a claim that names them in full. */
  constructor(
    paths: Iterable<string>,
    private readonly kindOf: DirectoryKindOf = () => null,
    private readonly reserved: readonly string[] = [],
  ) {
    for (const each of paths) this.spelling.set(each.normalize(), each);
    this.keys = [...this.spelling.keys()].sort();
  }

  /** The paths that match a claim. An equal claim gets the very same array. */
  select(claim: Pick<Claim, 'path' | 'extent' | 'glob' | 'except'>): readonly string[] {
    const cacheKey = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}\n${claim.except?.join('\n') ?? ''}`;
    return cached(this.selections, cacheKey, () => {
      const top = claim.path.normalize();
      const isLeftOut = (key: string) =>
        claim.except?.some((each) => fits(each.normalize(), top === '' ? key : key.slice(top.length + 1)));
      const keys = this.find(top, claim.extent, claim.glob).filter((key) => !isLeftOut(key));
      return keys.map((key) => this.spelling.get(key) ?? key);
    });
  }

  private find(pattern: string, extent: Claim['extent'], glob?: string): string[] {
    const start = knownStart(pattern);
    // A symbolic link or a submodule among the parents matches too, since changing it changes everything below it.
    const above = [...parentsOf(start), ...(start === pattern ? [start] : [])].filter((key) => this.spelling.has(key));
    let under: string[];
    if (!isExact(pattern)) {
      const forms = formsOf(pattern);
      const all = extent === 'file' ? forms : forms.flatMap((form) => [form, `${form}/${ANY}`]);
      under = this.startingWith(start).filter((key) => all.some((form) => fits(form, key)));
    } else {
      const prefix = pattern === '' ? '' : `${pattern}/`;
      const wanted = glob === undefined ? () => true : fileMatcher(glob);
      under = (extent === 'file' ? [] : this.startingWith(prefix)).filter(
        (key) => wanted(key.slice(prefix.length)) && !this.isInOtherUnitOrModule(key, pattern, extent),
      );
    }
    return [...above, ...under.filter((key) => !this.reserved.includes(key))];
  }

  private isInOtherUnitOrModule(key: string, top: string, extent: Claim['extent']): boolean {
    if (extent !== 'unit' && extent !== 'module') return false;
    return parentsOf(this.spelling.get(key) ?? key).some((directory) => {
      const kind = directory.normalize().length > top.length ? this.kindOf(directory) : null;
      return kind === 'unit' || kind === extent;
    });
  }

  private startingWith(prefix: string): string[] {
    const firstFrom = (text: string) => {
      let [low, high] = [0, this.keys.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((this.keys[middle] ?? '') < text) low = middle + 1;
        else high = middle;
      }
      return low;
    };
    return this.keys.slice(firstFrom(prefix), firstFrom(`${prefix}\uffff`));
  }
}

/** Why a claim may be wider than what is really read. */
export function doubtOf({ path: pattern, doubt }: Pick<Claim, 'path' | 'doubt'>): string | undefined {
  return doubt ?? (isExact(pattern) ? undefined : 'a path cannot be fully evaluated');
}

const MOST_REASONS = 5;
const MAY_READ = 'may read ';
const MORE = 'and further files';

/** Whether a unit is reached only by changed files that it may or may not read. */
export function onlyMayRead(reasons: readonly string[]): boolean {
  return reasons.length > 0 && reasons.every((reason) => reason.startsWith(MAY_READ) || reason === MORE);
}

/** Why the changed files reach a unit with these claims. Paths are shown from the working directory `prefix`. */
export function reasonsFor(claims: readonly Claim[], changed: PathIndex, prefix: string): string[] {
  const shown = (file: string) => (prefix === '.' ? file || '.' : path.posix.relative(`/${prefix}`, `/${file}`) || '.');
  const causes = new Map<string, Claim>();
  const rank = (claim: Claim) => (doubtOf(claim) ? 2 : claim.verb === 'looks for' ? 1 : 0);
  const matching = claims.filter((claim) => changed.select(claim).length > 0);
  for (const claim of matching.sort((a, b) => rank(a) - rank(b))) {
    for (const file of changed.select(claim).slice(0, MOST_REASONS + 1)) if (!causes.has(file)) causes.set(file, claim);
  }
  const reasons = [...causes].slice(0, MOST_REASONS).map(([file, claim]) => {
    const through = claim.through === undefined ? '' : ` through ${shown(claim.through)}`;
    const doubt = doubtOf(claim);
    if (doubt) return `${MAY_READ}${shown(file)}${through}: ${doubt}`;
    return claim.verb === 'holds' ? `${shown(file)} changed` : `${claim.verb} ${shown(file)}${through}`;
  });
  return causes.size > MOST_REASONS ? [...reasons, MORE] : reasons;
}

export interface Link {
  /** Relative to the repository's root. */
  target: string;
  toDirectory: boolean;
}

/** Linux gives up on a path after this many links. */
const MOST_HOPS = 40;

/** Returns a function that extends a unit's claims with the targets of the symbolic links inside them or above them. */
export function linkFollower(
  links: ReadonlyMap<string, Link>,
  index = new PathIndex(links.keys()),
): (claims: readonly Claim[]) => readonly Claim[] {
  const directories = [...links].filter(([, { toDirectory }]) => toDirectory);
  const crossings = new Map<string, { link: string; paths: string[] }[]>();

  /** The links that a glob or an unknown part may pass through, and what it could match behind them. */
  const across = ({ glob, ...claim }: Claim): Claim[] => {
    if (glob === undefined && isExact(claim.path)) return [];
    const patterns = glob === undefined ? [claim.path] : patternsOfGlob(glob).map((each) => join(claim.path, each));
    const start = glob === undefined ? knownStart(claim.path) : join(claim.path, '');
    const crossed = cached(crossings, `${claim.path}\n${glob ?? ''}`, () =>
      directories.flatMap(([link, { target }]) => {
        const rests = link.startsWith(start) ? patterns.flatMap((each) => patternsInside(link, each)) : [];
        return rests.length > 0 ? [{ link, paths: rests.map((rest) => join(target, rest)) }] : [];
      }),
    );
    const extent = glob === undefined ? claim.extent : 'file';
    return crossed.flatMap(({ link, paths }): Claim[] => [
      { ...claim, path: link, extent: 'file', doubt: doubtOf(claim) },
      ...paths.map((path) => ({ ...claim, path, extent, through: link })),
    ]);
  };

  const behind = (claim: Claim): Claim[] =>
    index.select(claim).flatMap((link): Claim[] => {
      const target = links.get(link)?.target;
      if (target === undefined) return [];
      const verb = claim.verb === 'holds' ? 'reads' : claim.verb;
      const isAbove = `${claim.path}/`.startsWith(`${link}/`);
      if (!isAbove) return [{ path: target, extent: 'tree', verb, through: link, doubt: doubtOf(claim) }];
      return [{ ...claim, path: (target + claim.path.slice(link.length)).replace(/^\//, ''), verb, through: link }];
    });

  return (claims) => {
    if (links.size === 0) return claims;
    const all = new Map<string, Claim>();
    const isNew = (claim: Claim) => {
      const key = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}`;
      return !all.has(key) && !!all.set(key, claim);
    };
    let round = claims;
    for (let hop = 0; hop < MOST_HOPS && round.length > 0; hop++) {
      round = [...round.flatMap(behind), ...round.flatMap(across)].filter(isNew);
    }
    return [...claims, ...all.values()];
  };
}

function join(directory: string, rest: string): string {
  return directory === '' ? rest : `${directory}/${rest}`;
}
