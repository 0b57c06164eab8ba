// The git side of the stand-in. It works in a checkout of its own, so a test's checkout stays as it is.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { Repo, scratch } from '../repo.js';

/** What a server says that it can do, by its config. In version 2 of the protocol that answer has no refs. */
const capabilities = new Map();

export class Origin {
  #work;
  /** The ids of commits that it is known to have. It never loses one. */
  #commits = new Set();

  constructor(repo) {
    this.repo = repo;
    this.bare = repo.origin;
    fs.appendFileSync(`${this.bare}/config`, '[uploadpack]\nallowAnySHA1InWant = true\n');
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
    if (this.#commits.has(commit)) return true;
    try {
      const isCommit = this.git('cat-file', '-t', commit) === 'commit';
      if (isCommit && /^[0-9a-f]{40}$/.test(commit)) this.#commits.add(commit);
      return isCommit;
    } catch {
      return false;
    }
  }

  tip(branch) {
    const ref = `refs/heads/${branch}`;
    const loose = path.join(this.bare, ref);
    const isLoose = fs.statSync(loose, { throwIfNoEntry: false })?.isFile();
    return isLoose ? fs.readFileSync(loose, 'utf8').trim() : this.git('rev-parse', '--verify', ref);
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
    this.#commits.add(last);
    for (const file of refs.map((ref) => path.join(this.bare, ref))) {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(`${this.bare}/new-ref`, `${last}\n`);
      fs.renameSync(`${this.bare}/new-ref`, file);
    }
    return last;
  }

  /** Answers a request of git's smart HTTP protocol, as `git http-backend` would with two more processes. */
  async serve({ method, headers }, url, content, login) {
    const service = /git-(upload-pack|receive-pack)$/.exec(url.pathname + url.search)?.[1];
    if (!service) return [404, 'Not Found'];
    const env = { ...this.repo.env, REMOTE_USER: login, GIT_PROTOCOL: headers['git-protocol'] };
    const run = (input, ...flags) => {
      const child = spawn('git', [service, '--stateless-rpc', ...flags, '.'], {
        cwd: this.bare,
        env,
        stdio: ['pipe', 'pipe', 'ignore'],
      });
      child.stdin.on('error', () => undefined).end(input);
      return buffer(child.stdout);
    };
    const reply = (kind, body) => [200, body, { 'content-type': `application/x-git-${service}-${kind}` }];
    if (method === 'POST') {
      return reply('result', await run(headers['content-encoding'] === 'gzip' ? gunzipSync(content) : content));
    }
    if (service === 'upload-pack' && env.GIT_PROTOCOL === 'version=2') {
      const config = fs.readFileSync(`${this.bare}/config`, 'utf8');
      if (!capabilities.has(config)) capabilities.set(config, await run('', '--advertise-refs'));
      return reply('advertisement', capabilities.get(config));
    }
    const line = `# service=git-${service}\n`;
    const heading = `${(line.length + 4).toString(16).padStart(4, '0')}${line}0000`;
    return reply('advertisement', Buffer.concat([Buffer.from(heading), await run('', '--advertise-refs')]));
  }
}
