// Each story runs in a jest of its own, inside a network namespace that also holds the stand-in.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import config from '../../../jest.config.js';
import { namespaceArguments } from './namespace.js';
import { start } from '../repo.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const JEST = [process.execPath, ...process.execArgv, path.join(ROOT, 'node_modules/jest/bin/jest.js')];
const NO_NAMESPACE =
  'The story needs a network namespace with loopback alone (Linux, unshare and ip), and none can be made';

/** Declares the test that runs test/TOOL/NAME.story.js. A file each, so that the stories can run side by side. */
export function tell(name, tool = 'act') {
  const title = `${tool} runs the ${name} workflow`;
  const namespace = namespaceArguments();
  if (namespace) {
    test(
      title,
      async () => {
        // It inherits the build of this jest, with the code that Node has compiled so far.
        const own = { testMatch: [`**/${tool}/${name}.story.js`], globalSetup: undefined, globalTeardown: undefined };
        const story = [
          '--config',
          JSON.stringify({ ...config, ...own, rootDir: ROOT, workerIdleMemoryLimit: undefined }),
          '--runInBand',
        ];
        const { code, text } = await start('unshare', [...namespace, ...JEST, ...story], {
          cwd: ROOT,
          env: process.env,
        }).done;
        if (code !== 0) throw new Error(text);
        expect(text).toMatch(/Tests:.* passed/);
      },
      900_000,
    );
  } else if (process.env.CI) {
    test(title, () => {
      throw new Error(`${NO_NAMESPACE}. In CI that is a failure.`);
    });
  } else {
    process.stderr.write(`Skipped: ${NO_NAMESPACE}.\n`);
    test.skip(NO_NAMESPACE, () => undefined);
  }
}
