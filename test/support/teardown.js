import fs from 'node:fs';

export default function teardown() {
  for (const directory of globalThis.temporaryDirectories) {
    fs.rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  }
}
