import { type Claim, doubtOf, PathIndex } from './claim.js';
import { isExact, knownStart, patternsInside, patternsOfGlob } from './pattern.js';

export interface Link {
  /** Relative to the repository's root. */
  target: string;
  toDirectory: boolean;
}

/** The system gives up on a path after as many links. */
const MOST_HOPS = 40;

/** Returns a function that adds, to a unit's claims, what the links in and on the way to them point at. */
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
    const key = `${claim.path}\n${glob ?? ''}`;
    const crossed =
      crossings.get(key) ??
      directories.flatMap(([link, { target }]) => {
        const rests = link.startsWith(start) ? patterns.flatMap((each) => patternsInside(link, each)) : [];
        return rests.length > 0 ? [{ link, paths: rests.map((rest) => join(target, rest)) }] : [];
      });
    crossings.set(key, crossed);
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
      const onTheWay = `${claim.path}/`.startsWith(`${link}/`);
      if (!onTheWay) return [{ path: target, extent: 'tree', verb, through: link, doubt: doubtOf(claim) }];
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
