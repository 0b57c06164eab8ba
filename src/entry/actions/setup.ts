import { setFailed } from '@actions/core';
import { messageOf } from '../../errors.js';
import { setUp } from './toolchain.js';

export async function main(): Promise<void> {
  await setUp().catch((error: unknown) => {
    setFailed(messageOf(error));
  });
}
