import { closeWorkspace, openWorkspace } from '../../src/workflow/repository/workspace.js';
import { discoverUnits } from '../../src/discovery/discover.js';

const opened = [];
afterAll(() => Promise.all(opened.map(closeWorkspace)));

export async function workspaceOf(repo, folder = '.') {
  const signal = new AbortController().signal;
  const workspace = await openWorkspace({ directory: `${repo.dir}/${folder}`, env: repo.env, signal });
  opened.push(workspace);
  return workspace;
}

export async function discoveryOf(repo, folder, options) {
  return discoverUnits(await workspaceOf(repo, folder), options);
}

/** What the working tree reaches since `base`, with `direct` as a plain object. */
export async function reachOf(repo, base = repo.first, folder = '.') {
  const discovery = await discoveryOf(repo, folder);
  const reach = await discovery.reach(base);
  return {
    ...reach,
    discovery,
    direct: Object.fromEntries(reach.direct),
    paths: [...reach.direct.keys()].sort(),
  };
}
