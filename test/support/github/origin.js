// The git side of the stand-in. It works in a checkout of its own, so a test's checkout stays as it is.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Repo, scratch } from '../repo.js';

export class Origin {
  #work;

  constructor(repo) {
    this.repo = repo;
    this.bare = repo.origin;
    fs.appendFileSync(`${this.bare}/config`, '[uploadpack]\nallowAnySHA1InWant = true\n[http]\nreceivepack = true\n');
  }

  /** Runs git in the bare repository. */
  git(...args) {
    return this.repo.git('--git-dir', this.bare, ...args);
  }

  get defaultBranch() {
    return fs.readFileSync(`${this.bare}/HEAD`, 'utf8').trim().replace('ref: refs/heads/', '');
  }

  /** It keeps its objects in the bare repository, so it has nothing to fetch or push. */
  get work() {
    if (this.#work) return this.#work;
    const env = { ...this.repo.env, GIT_OBJECT_DIRECTORY: path.join(this.bare, 'objects') };
    this.#work = Object.assign(Object.create(Repo.prototype), { dir: scratch(), env });
    this.#work.git('init', '--quiet', '--template=');
    return this.#work;
  }

  has(commit) {
    try {
      return this.git('cat-file', '-t', commit) === 'commit';
    } catch {
      return false;
    }
  }

  tip(branch) {
    return this.git('rev-parse', '--verify', `refs/heads/${branch}`);
  }

  between(from, to) {
    return this.git('rev-list', '--reverse', `${from}..${to}`).split('\n').filter(Boolean);
  }

  /** What `git log` lists for these arguments, newest first. */
  log(...args) {
    const records = this.git('log', '-z', '--format=%H%n%P%n%ae%n%ce%n%aI%n%B', ...args).split('\0');
    return records.filter(Boolean).map((record) => {
      const [sha, parents, author, committer, date, ...lines] = record.split('\n');
      return {
        sha,
        parents: parents.split(' ').filter(Boolean),
        author,
        committer,
        date,
        message: lines.join('\n').trim(),
      };
    });
  }

  /** Lets `change` make commits on top of `start`, moves `refs` to the last and returns it. */
  build(start, refs, change) {
    this.work.git('checkout', '--quiet', '--force', '--detach', start);
    change(this.work);
    const last = fs.readFileSync(`${this.work.dir}/.git/HEAD`, 'utf8').trim();
    for (const ref of refs) this.git('update-ref', ref, last);
    return last;
  }

  /** Answers a request of git's smart HTTP protocol. */
  async serve({ method, headers }, url, content, login) {
    const backend = spawn('git', ['http-backend'], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: {
        ...this.repo.env,
        GIT_PROJECT_ROOT: this.bare,
        GIT_HTTP_EXPORT_ALL: '1',
        PATH_INFO: url.pathname.replace(/^\/[^/]+\/[^/]+/, ''),
        QUERY_STRING: url.search.slice(1),
        REMOTE_USER: login,
        REQUEST_METHOD: method,
        CONTENT_TYPE: headers['content-type'],
        HTTP_CONTENT_ENCODING: headers['content-encoding'],
        HTTP_GIT_PROTOCOL: headers['git-protocol'],
      },
    });
    backend.stdin.on('error', () => undefined).end(content);
    const output = await buffer(backend.stdout);
    const end = output.indexOf('\r\n\r\n');
    const lines = output.subarray(0, end).toString().split('\r\n');
    const { Status: status = '200', ...replyHeaders } = Object.fromEntries(lines.map((line) => line.split(': ')));
    return [parseInt(status), output.subarray(end + 4), replyHeaders];
  }
}
