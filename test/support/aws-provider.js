// The real AWS provider as one process for a whole test file.
import { once } from 'node:events';
import fs from 'node:fs';
import http2 from 'node:http2';
import net from 'node:net';
import path from 'node:path';
import { askForSchema } from '../../src/execution/provider-schemas/learn.js';
import { CALLS, framed, withOnlyTypes } from '../../src/execution/provider-schemas/protocol.js';
import { until } from '../execution/driver/drive.js';
import { scratch, start } from './repo.js';

let provider, proxy;
afterAll(() => proxy?.close());
afterAll(() => provider?.child.kill('SIGKILL') && provider.done);

/**
 * Starts the provider once, and returns the variable that makes the binary use that process. Otherwise each command
 * hashes the provider's gigabyte and starts it. The commands must run in turn, and on one configuration of the provider.
 * The binary is told only of the types that the repository's last commit names, which saves it seconds more.
 */
export async function attachProvider(repo) {
  const mirror = process.env.AWS_PROVIDER_MIRROR;
  const file = fs.readdirSync(mirror, { recursive: true }).find((name) => name.includes('/terraform-provider-aws'));
  // Unlike the other tools it runs for long, so its garbage does matter.
  provider = start(path.join(mirror, file), ['-debug'], { env: { ...repo.env, GOGC: '400', TF_LOG_SDK: 'off' } });
  const printed = () => /TF_REATTACH_PROVIDERS='(.*)'/.exec(provider.output.stdout)?.[1];
  await until(() => printed() || provider.child.exitCode !== null);
  if (!printed()) throw new Error((await provider.done).text);

  const [[address, real]] = Object.entries(JSON.parse(printed()));
  const types = new Set(repo.git('grep', '-hoE', 'aws_[a-z0-9_]+').split('\n'));
  const socket = path.join(scratch(), 'aws');
  proxy = await withSmallSchema(real, types);
  await once(proxy.listen(socket), 'listening');
  return {
    TF_REATTACH_PROVIDERS: JSON.stringify({ [address]: { ...real, Addr: { Network: 'unix', String: socket } } }),
  };
}

/** A server that answers the calls for the schema itself, and passes every other call to the provider. */
async function withSmallSchema({ Addr, ProtocolVersion }, types) {
  const { replies } = await askForSchema(Addr.String, ProtocolVersion);
  const upstream = http2.connect('http://localhost', { createConnection: () => net.connect(Addr.String) });
  upstream.on('error', () => undefined).unref();
  return http2.createServer((request, response) => {
    const { url, headers } = request;
    if (replies.has(url)) {
      response.addTrailers({ 'grpc-status': '0' });
      response.writeHead(200, { 'content-type': 'application/grpc' });
      response.end(framed(withOnlyTypes(replies.get(url), CALLS[ProtocolVersion][url], types)));
      return;
    }
    const call = request.pipe(upstream.request(headers));
    call.on('response', ({ ':status': status, ...rest }) => call.pipe(response.writeHead(status, rest)));
    call.on('trailers', (trailers) => response.addTrailers(trailers)).on('error', () => response.destroy());
    response.on('close', () => call.close());
  });
}
