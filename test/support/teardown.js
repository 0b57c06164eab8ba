import fs from 'node:fs';

export default function teardown() {
  fs.rmSync(process.env.TERRAGUCCI_TEST_BUILD, { recursive: true, force: true });
}
