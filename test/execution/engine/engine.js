// A Terragrunt engine: a go-plugin program that serves the gRPC service proto.Engine on a Unix socket.
// Its `meta` says what it does:
//   journal  a file that gets a line of JSON for each call
//   binary   the program that it runs. Without one it runs the command that Terragrunt hands it
//   dies     a command at which it ends without an answer
//   drops    a command at which it closes the call with an error, and lives on
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import http2 from 'node:http2';
import os from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';

const [OK, UNKNOWN, UNIMPLEMENTED] = [0, 2, 12];
const [STDOUT, STDERR, EXIT] = [1, 2, 3];

/** A function from a field's number to its values, for the fields that have a length. */
function decode(bytes = Buffer.alloc(0)) {
  const fields = [];
  let at = 0;
  const number = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * number());
  while (at < bytes.length) {
    const [tag, size] = [number(), number()];
    if (tag % 8 === 2) fields.push([tag >> 3, bytes.subarray(at, (at += size))]);
  }
  return (wanted) => fields.filter(([field]) => field === wanted).map(([, value]) => value);
}

const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(value >> 7)]);
const field = (number, bytes) => Buffer.concat([Buffer.from([number * 8 + 2, ...varint(bytes.length)]), bytes]);

function mapOf(entries, read = (value = '') => String(value)) {
  return Object.fromEntries(entries.map(decode).map((entry) => [String(entry(1)[0]), read(entry(2)[0])]));
}

/** Each entry is an Any around a Value whose string is JSON. */
const metaOf = (request) => mapOf(request(1), (any) => JSON.parse(decode(decode(any)(2)[0])(3)[0]));

function note(meta, entry) {
  if (meta.journal) fs.appendFileSync(meta.journal, `${JSON.stringify({ ...entry, meta })}\n`);
}

async function run(request, send) {
  const [meta, cwd, args] = [metaOf(request), String(request(2)[0]), request(4).map(String)];
  note(meta, { call: 'Run', directory: cwd, args });
  if (args[0] === meta.dies) process.exit(1);
  if (args[0] === meta.drops) return UNKNOWN;
  const env = { ...mapOf(request(6)), THROUGH_ENGINE: '1' };
  const child = spawn(meta.binary ?? String(request(3)[0]), args, { cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
  child.stdout.setEncoding('utf8').on('data', (text) => send(STDOUT, field(1, Buffer.from(text))));
  child.stderr.setEncoding('utf8').on('data', (text) => send(STDERR, field(1, Buffer.from(text))));
  child.on('error', (error) => send(STDERR, field(1, Buffer.from(`${error.message}\n`))));
  const code = await new Promise((resolve) => child.on('close', resolve));
  send(EXIT, Buffer.from([8, ...varint(code === null || code < 0 ? 1 : code)]));
  return OK;
}

function acknowledge(call) {
  return (request, send) => {
    note(metaOf(request), { call, directory: String(request(2)[0]) });
    send(EXIT, Buffer.alloc(0));
    if (call === 'Shutdown') setTimeout(() => process.exit(0), 20);
    return OK;
  };
}

const METHODS = {
  '/proto.Engine/Init': acknowledge('Init'),
  '/proto.Engine/Run': run,
  '/proto.Engine/Shutdown': acknowledge('Shutdown'),
};

async function serve(stream, headers) {
  let status = UNIMPLEMENTED;
  stream.on('error', () => undefined);
  stream.respond({ ':status': 200, 'content-type': 'application/grpc' }, { waitForTrailers: true });
  stream.on('wantTrailers', () => stream.sendTrailers({ 'grpc-status': status }));
  const method = METHODS[headers[':path']];
  if (method) {
    // A message goes behind a byte that says "not compressed" and four for its length.
    const body = await buffer(stream.iterator({ destroyOnReturn: false }));
    status = await method(decode(body.subarray(5)), (kind, content) => {
      const [head, message] = [Buffer.alloc(5), field(kind, content)];
      head.writeUInt32BE(message.length, 1);
      stream.write(Buffer.concat([head, message]));
    });
  }
  stream.end();
}

if (process.env.engine !== 'terragrunt') throw new Error('This is an engine. Terragrunt starts it.');
// As go-plugin does: the host decides when its plugin ends.
process.on('SIGINT', () => undefined);
const socket = path.join(os.tmpdir(), `engine-${process.pid}`);
process.on('exit', () => fs.rmSync(socket, { force: true }));
http2
  .createServer()
  .on('stream', serve)
  .listen(socket, () => process.stdout.write(`1|1|unix|${socket}|grpc\n`));
