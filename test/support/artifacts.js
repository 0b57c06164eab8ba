// The artifact service as @actions/artifact 6 uses it: Twirp calls, and Azure's block upload for the content.
import { randomUUID } from 'node:crypto';

export class Artifacts {
  /** `{ id, run, name, content, expired }`. A test may set `expired`, or change `content`. */
  stored = [];
  #uploads = new Map();
  #tokens = new Set();

  constructor(github) {
    this.github = github;
  }

  /** What the runner gives the JavaScript actions of a job. */
  env(run) {
    const part = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const token = `${part({ alg: 'none' })}.${part({ scp: `Actions.Results:${run.id}:${randomUUID()}` })}.`;
    this.#tokens.add(`Bearer ${token}`);
    return { ACTIONS_RUNTIME_TOKEN: token, ACTIONS_RESULTS_URL: `${this.github.apiUrl}/` };
  }

  /** An artifact with any content, as the code of a run can upload one. */
  add(run, name, content) {
    const [key, id, createdAt] = [randomUUID(), 7000 + this.#uploads.size, new Date().toISOString()];
    const artifact = { key, id, run: run.id, name, content, type: 'application/zip', createdAt, expired: false };
    this.#uploads.set(key, artifact);
    this.stored.push(artifact);
  }

  expireAll() {
    for (const artifact of this.stored) artifact.expired = true;
  }

  urlOf({ key }) {
    return `${this.github.apiUrl}/blobs/results/${key}?sig=${randomUUID()}`;
  }

  serve({ method, headers }, url, content) {
    const last = url.pathname.split('/').at(-1);
    if (url.pathname.startsWith('/blobs/')) return this.#blob(method, this.#uploads.get(last), url, content, headers);
    if (!this.#tokens.has(headers.authorization)) return [401, { code: 'unauthenticated', msg: 'invalid token' }];
    if (!url.pathname.includes('.ArtifactService/')) return [404, { code: 'bad_route', msg: 'no such service' }];
    return this.#call(last, JSON.parse(content));
  }

  #call(method, request) {
    const run = Number(request.workflow_run_backend_id);
    const ofRun = this.stored.filter((each) => each.run === run && !each.expired);
    const named = ofRun.find(({ name }) => name === request.name);
    if (method === 'CreateArtifact') {
      if (named)
        return [409, { code: 'already_exists', msg: 'an artifact with this name already exists on the workflow run' }];
      const upload = { key: randomUUID(), run, name: request.name, blocks: new Map() };
      this.#uploads.set(upload.key, upload);
      return [200, { ok: true, signed_upload_url: this.urlOf(upload) }];
    }
    if (method === 'FinalizeArtifact') {
      const upload = [...this.#uploads.values()].findLast((each) => each.run === run && each.name === request.name);
      const [id, createdAt] = [7000 + [...this.#uploads.keys()].indexOf(upload.key), new Date().toISOString()];
      this.stored.push(Object.assign(upload, { id, createdAt, digest: request.hash, expired: false }));
      return [200, { ok: true, artifact_id: String(id) }];
    }
    if (method === 'ListArtifacts') {
      const artifacts = ofRun
        .filter(({ id, name }) => name === (request.name_filter ?? name) && id === Number(request.id_filter ?? id))
        .map(({ id, name, content, createdAt, digest }) => ({
          workflow_run_backend_id: request.workflow_run_backend_id,
          workflow_job_run_backend_id: request.workflow_job_run_backend_id,
          database_id: String(id),
          size: String(content.length),
          created_at: createdAt,
          name,
          digest,
        }));
      return [200, { artifacts }];
    }
    if (!named) return [404, { code: 'not_found', msg: 'artifact not found' }];
    if (method === 'GetSignedArtifactURL') return [200, { signed_url: this.urlOf(named) }];
    if (method !== 'DeleteArtifact') throw new Error(`The artifact service has no ${method}.`);
    this.stored = this.stored.filter((each) => each !== named);
    return [200, { ok: true, artifact_id: String(named.id) }];
  }

  #blob(method, upload, url, content, headers) {
    if (!upload || upload.expired) return [404];
    if (method === 'GET') {
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(upload.name)}`;
      return [200, upload.content, { 'content-type': upload.type, 'content-disposition': disposition }];
    }
    if (url.searchParams.get('comp') === 'block') upload.blocks.set(url.searchParams.get('blockid'), content);
    else {
      const ids = [...content.toString().matchAll(/<Latest>(.+?)<\/Latest>/g)];
      upload.content = Buffer.concat(ids.map(([, id]) => upload.blocks.get(id)));
      upload.type = headers['x-ms-blob-content-type'];
    }
    return [201];
  }
}
