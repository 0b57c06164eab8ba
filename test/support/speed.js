// Settings that make the tests' processes cheaper. Most of the suite's time goes to starting programs: the product,
// git, Terragrunt and the binaries.
import path from 'node:path';

/** For a node that lives for a second or two, optimizing and collecting old garbage cost more than they save. */
export const SHORT_LIVED = [
  '--no-opt',
  '--no-maglev',
  '--no-wasm-tier-up',
  '--no-wasm-dynamic-tiering',
  '--single-threaded',
  '--initial-old-space-size=128',
];

/** With these flags, Node 24 starts from a snapshot of itself, which the global set-up makes. conda-forge's has none. */
export const fromSnapshot = (build) => [
  ...SHORT_LIVED,
  '--no-lazy',
  // Memory that is used again costs less than fresh pages.
  '--max-semi-space-size=2',
  '--no-rehash-snapshot',
  '--no-verify-snapshot-checksum',
  `--snapshot-blob=${path.join(build, 'node.blob')}`,
];

const MALLOC = { hugetlb: 1, arena_max: 1, top_pad: 2 ** 24, mmap_threshold: 2 ** 25 };

/**
 * On Linux, Node copies its page tables for each program that it starts. This has glibc keep Node's memory in one piece
 * and in huge pages, which are few. A small program such as git is slower with it.
 */
export const HUGE_PAGES = {
  GLIBC_TUNABLES: Object.entries(MALLOC)
    .map(([name, value]) => `glibc.malloc.${name}=${value}`)
    .join(':'),
};

/**
 * The tools end before their garbage matters, and the other tests keep the other cores busy. On one core a race inside
 * Terragrunt shows less often. The benchmarks and the demo run the tools on all cores.
 */
export const BRIEF_GO = { GOGC: '1200', GOMAXPROCS: '1' };

/** How node starts the product. From Node 22 on, the first process compiles all the code for the later ones. */
export function productLaunch() {
  const build = process.env.TERRAGUCCI_TEST_BUILD;
  const flags = process.env.ACTIONS_NODE ? fromSnapshot(build) : SHORT_LIVED;
  return { flags, variables: { NODE_COMPILE_CACHE: path.join(build, 'compiled'), ...HUGE_PAGES } };
}
