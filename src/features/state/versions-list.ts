// A unit's state versions, as the history tells them and as they are printed.
import type { Past } from '../../ledger/history.js';
import { visible } from '../../report/text.js';

export interface Version {
  lineage: string;
  serial: number;
  version: string | null;
  commit: string;
  approved_by: string[];
  at: string;
  /** The unit that wrote it, which is another where that had the address before or after. */
  unit: string;
  address: string;
  /** Whether the apply that left it failed. */
  failed: boolean;
  pull_request: number | null;
  migrations: string[];
}

export interface Listing {
  schema: 1;
  unit: string;
  /** Newest first. */
  versions: Version[];
  warnings: string[];
}

export function listingOf(unit: string, history: readonly Past[]): Listing {
  const addresses = new Set(history.map(({ states }) => (Object.hasOwn(states, unit) ? states[unit]?.address : null)));
  const versions = new Map<string, Version>();
  for (const past of history.toSorted((one, other) => one.at.localeCompare(other.at))) {
    for (const [writer, { address, lineage, serial, version }] of Object.entries(past.states)) {
      const key = JSON.stringify([address, lineage, serial, version]);
      // An apply that fails before its first change leaves the state of the one before.
      if (!addresses.has(address) || versions.has(key)) continue;
      versions.set(key, {
        lineage,
        serial,
        version,
        commit: past.commit,
        approved_by: [...new Set(past.approvals.map(({ by }) => by))],
        at: past.at,
        unit: writer,
        address,
        failed: past.failed.includes(writer),
        pull_request: past.pullRequest ?? null,
        migrations: past.migrations,
      });
    }
  }
  return { schema: 1, unit, versions: [...versions.values()].reverse(), warnings: [] };
}

export function renderListing({ unit, versions }: Listing): string {
  if (versions.length === 0) return `No state version of ${visible(unit)} is recorded. Its next apply records one.`;
  const rows = versions.map((each) => {
    const remarks = [
      each.failed && 'the apply failed',
      each.migrations.length > 0 && `migration ${each.migrations.join(', ')}`,
      each.pull_request !== null && `before the merge of #${each.pull_request}`,
      each.unit !== unit && `as ${each.unit}`,
    ];
    return [
      `${each.at.slice(0, 19)}Z`,
      String(each.serial),
      each.version ?? '-',
      each.commit.slice(0, 12),
      each.approved_by.join(', ') || '-',
      each.lineage,
      remarks.filter(Boolean).join('; '),
    ].map(visible);
  });
  const head = ['time', 'serial', 'version', 'commit', 'approved by', 'lineage', ''];
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]) => `  ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd();
  return rows
    .flatMap((row, index) => {
      const { address = '' } = versions[index] ?? {};
      const isFirst = address !== versions[index - 1]?.address;
      return [...(isFirst ? [visible(`${unit} at ${address}`), line(head)] : []), line(row)];
    })
    .join('\n');
}
