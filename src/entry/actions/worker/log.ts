import fs from 'node:fs';
import { type Offsets, STREAMS, unlessMissing, type WorkerFolder } from './folder.js';

/** Copies what the worker prints to this step's own streams. */
export class LogReader {
  constructor(
    private readonly folder: WorkerFolder,
    private readonly offsets: Offsets = { stdout: 0, stderr: 0 },
  ) {
    // A write that fails rejects `show`.
    for (const name of STREAMS) process[name].on('error', () => undefined);
  }

  /** Until the end it shows whole lines only: the runner would not mask a secret that is split between two steps. */
  async show({ isLast = false } = {}): Promise<void> {
    // What goes to stderr, such as the news of the cancel, mostly comes before the report.
    for (const name of STREAMS.toReversed()) {
      const unread = unlessMissing(() => readFrom(this.folder.file(name), this.offsets[name])) ?? Buffer.alloc(0);
      const part = isLast ? unread : unread.subarray(0, unread.lastIndexOf('\n') + 1);
      if (part.length === 0) continue;
      await new Promise<void>((resolve, reject) => {
        process[name].write(part, (error) => {
          if (error) reject(error);
          else resolve();
        });
      });
      this.offsets[name] += part.length;
      this.folder.shown = this.offsets;
    }
  }
}

function readFrom(file: string, offset: number): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.alloc(Math.max(fs.fstatSync(descriptor).size - offset, 0));
    return buffer.subarray(0, fs.readSync(descriptor, buffer, { position: offset }));
  } finally {
    fs.closeSync(descriptor);
  }
}
