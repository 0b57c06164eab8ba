import { type Claim, PathIndex } from './claim.js';
import { isExact, knownStart } from './pattern.js';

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
  const directories = [...links].filter(([, { toDirectory }]) => toDirectory).map(([link]) => link);

  const behind = (claim: Claim): Claim[] => {
    const narrowed = !isExact(claim.path) || claim.glob !== undefined;
    const start = knownStart(claim.glob === undefined ? claim.path : `${claim.path}/`.replace(/^\//, ''));
    const crossed = narrowed ? directories.filter((link) => link.startsWith(start)) : [];
    return [...new Set([...index.select(claim), ...crossed])].flatMap((link): Claim[] => {
      const target = links.get(link)?.target;
      if (target === undefined) return [];
      const verb = claim.verb === 'holds' ? 'reads' : claim.verb;
      const onTheWay = `${claim.path}/`.startsWith(`${link}/`);
      if (!onTheWay) return [{ path: target, extent: 'tree', verb, through: link, doubt: claim.doubt }];
      return [{ ...claim, path: (target + claim.path.slice(link.length)).replace(/^\//, ''), verb, through: link }];
    });
  };

  return (claims) => {
    if (links.size === 0) return claims;
    const all = new Map<string, Claim>();
    const isNew = (claim: Claim) => {
      const key = `${claim.extent}\n${claim.path}\n${claim.glob ?? ''}`;
      return !all.has(key) && !!all.set(key, claim);
    };
    let round = claims;
    for (let hop = 0; hop < MOST_HOPS && round.length > 0; hop++) round = round.flatMap(behind).filter(isNew);
    return [...claims, ...all.values()];
  };
}
