import fc from 'fast-check';
import { renderMermaid } from '../../src/report/mermaid.js';
import { visible } from '../../src/report/text.js';
import { report, root } from '../support/plans.js';

const labelsOf = (text) => [...text.matchAll(/^ +n\d+\["(.*)"\]$/gm)].map(([, label]) => label);
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

test('a run is drawn by wave, with an arrow to each reader', () => {
  const roots = [
    root('live/vpc', { status: 'applied', upstreams: ['live/unreached'] }),
    root('live/db', { wave: 2, status: 'changes', upstreams: ['live/vpc'] }),
    root('live/old-app', { wave: 3, action: 'destroy', upstreams: ['live/old_db'] }),
    root('live/old_db', { wave: 4, action: 'destroy' }),
  ];
  expect(renderMermaid(report('apply', roots, [{ status: 'applied' }, { status: 'held' }]))).toBe(`

\`\`\`mermaid
flowchart LR
  subgraph w0["Wave 1 · applied"]
    n0["live/vpc<br>applied"]
  end
  subgraph w1["Wave 2 · held for approval"]
    n1["live/db<br>changes"]
  end
  subgraph w2["Wave 3"]
    n2["live/old-app<br>destroy, pending"]
  end
  subgraph w3["Wave 4"]
    n3["live/old_db<br>destroy, pending"]
  end
  n0 --> n1
  n2 -.-> n3
  classDef changing stroke:#bf8700,stroke-width:2px
  class n1 changing
  classDef applied stroke:#1a7f37,stroke-width:2px
  class n0 applied
\`\`\`
`);
});

test('a run without roots has no graph', () => {
  expect(renderMermaid(report('plan', []))).toBe('');
});

test('any name is letters, plain signs and entities, and decodes to itself', () => {
  const signs = fc.constantFrom(...'"`<>#;&%[]{}()|\\$*_-.: \n/é😀', '```', 'end', 'www.', 'fa:fa-car', '-->');
  fc.assert(
    fc.property(fc.string({ unit: signs, minLength: 1, maxLength: 7 }), (path) => {
      const [label] = labelsOf(renderMermaid(report('plan', [root(path)])));
      const name = label.replace(/<br>pending$/, '');
      expect(name).toMatch(/^(?:[\p{L}/._-]|#\d+;)+$/u);
      const decoded = name.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code));
      expect(decoded).not.toMatch(/\$\$|\\n|fa:fa/);
      expect(decoded.replaceAll('\u2060', '')).toBe(visible(path));
    }),
    { seed: 1 },
  );
});

test('a large run is folded by directory, and every unit is counted', () => {
  const roots = many(2000, (index) =>
    root(`live/a${index % 10}/b${index % 100}/u${index}`, {
      wave: 1 + Math.floor(index / 500),
      status: index === 7 ? 'failed' : 'unchanged',
    }),
  );
  const labels = labelsOf(renderMermaid(report('plan', roots)));
  expect(labels).toHaveLength(40);
  expect(labels).toContain('live/a7/<br>50 units<br>1 failed, 49 unchanged');
  expect(labels.every((label) => label.includes('50 units'))).toBe(true);
});

test("the worst run stays within Mermaid's limits, and says what is left out", () => {
  const name = (index) => `${'$'.repeat(500)}${index}`;
  const roots = many(60, (index) => root(name(index), { wave: index + 1, upstreams: many(index, name) }));
  const text = renderMermaid(report('plan', roots));
  expect(Buffer.byteLength(text)).toBeLessThan(45_000);
  expect(text.match(/-->/g)).toHaveLength(200);
  expect(text).toContain('Not drawn: 10 later waves and 1,025 arrows.');
});
