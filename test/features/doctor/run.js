import { doctor } from '../../../src/features/doctor/doctor.js';

/** Runs doctor in this process. `of(name)` has each check of that name as `STATUS: MESSAGE`. */
export async function examine(repo, { token, ...env } = {}) {
  const signal = new AbortController().signal;
  return listed(await doctor({ directory: repo.dir, env: { ...repo.env, ...env }, signal, token, isAction: false }));
}

export function listed({ checks }) {
  const of = (name) => checks.filter((check) => check.name === name).map((each) => `${each.status}: ${each.message}`);
  return { of, failed: checks.filter(({ status }) => status === 'failed'), text: JSON.stringify(checks) };
}

/** To compare with `of`: one check for each pattern. */
export const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
