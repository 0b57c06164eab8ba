// The stand-in's records in the shapes of GitHub's API and events.

export const user = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' });

export function repository(github, fork = false) {
  const [owner, name] = github.repository.split('/');
  const login = fork ? 'outsider' : owner;
  return {
    id: fork ? 2 : 1,
    name,
    full_name: `${login}/${name}`,
    owner: user(login),
    fork,
    private: true,
    default_branch: github.defaultBranch,
    html_url: `${github.serverUrl}/${login}/${name}`,
  };
}

const page = (github, { kind, number }) =>
  `${github.serverUrl}/${github.repository}/${kind === 'pull' ? 'pull' : 'issues'}/${number}`;

const post = (record) => ({
  node_id: record.nodeId,
  body: record.body,
  user: record.author === null ? null : user(record.author),
  created_at: record.createdAt,
  updated_at: record.updatedAt,
});

export const comment = (github, record) => ({
  ...post(record),
  id: record.id,
  html_url: `${page(github, github.threads.get(record.thread))}#issuecomment-${record.id}`,
});

const thread = (github, record) => ({
  ...post(record),
  number: record.number,
  title: record.title,
  state: record.state === 'open' ? 'open' : 'closed',
  html_url: page(github, record),
});

export const issue = (github, record) => ({
  ...thread(github, record),
  ...(record.kind === 'pull' && { pull_request: { html_url: page(github, record) } }),
});

export const pull = (github, record) => ({
  ...thread(github, record),
  draft: false,
  merged: record.state === 'merged',
  merged_at: record.state === 'merged' ? record.updatedAt : null,
  merge_commit_sha: record.mergeCommit,
  head: { ref: record.branch, sha: record.head, repo: repository(github, record.fork) },
  base: { ref: record.base, sha: record.baseCommit, repo: repository(github) },
});
