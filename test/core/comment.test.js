import { approvedDigest, approves, commandsIn } from '../../src/core/gate/comment.js';

const DIGEST = 'ab'.repeat(32);
const APPROVE = `/terragucci approve ${DIGEST}`;

test.each([
  '@',
  `\r\n /Terragucci  APPROVE\t${DIGEST.toUpperCase()} \r\nLooks right.`,
  `\uFEFF\u00A0/terragucci\u00A0approve\u202F${DIGEST}\u00A0`,
  '@\n@',
  '> /terragucci apply\n\n@',
  '@\n\nOn Monday someone wrote:\n> /terragucci unlock',
])('%j approves', (text) => {
  const body = text.replaceAll('@', APPROVE);
  expect(approvedDigest(body)).toEqual(DIGEST);
  expect(approves(body, DIGEST)).toBe(true);
  expect(approves(body, 'cd'.repeat(32))).toBe(false);
});

test.each([
  'Do not run this yet:\n@',
  'Looks right.\r\r@\r',
  '> Ready?\n\nNot before Monday.\n\n@',
  '    @\n\n@',
  '```\n/terragucci apply\n```\n@',
  '- ```\n  /terragucci apply\n  ```\n\n@',
  '    ```\n\n@',
  '<!--\n```\n-->\n@',
  '<details><summary>Log</summary>\n\n/terragucci apply\n\n</details>\n\n@',
  'It has a `<pre>` and a `<!--`.\n@',
  'One ` alone.\n\n@\n\nAnother `.',
  'An escaped \\` and\n@\nanother `.',
  'As 1 <b and\n@\n3 > 2',
  '```one line```\n@',
])('%j has a command, and approves nothing since it does not open with it', (text) => {
  const body = text.replaceAll('@', APPROVE);
  expect(commandsIn(body)).toEqual([['approve', DIGEST]]);
  expect(approvedDigest(body)).toBeNull();
});

test.each([
  '> @',
  '> The note says:\n@',
  '- > The note says:\n  @',
  '```\n@\n```',
  '~~~text\n@\n~~~',
  '```\n@',
  '````\n```\n@\n```\n````',
  '```\n~~~\n@\n```',
  '```\n    ```\n@\n```',
  '```\n``` no end\n@\n```',
  '- ```\n  @\n  ```',
  '1. Type:\n   ```\n   @\n   ```',
  '> Quoted.\n```\n\n@\n```',
  'One ` alone.\n```\n`\n\n@\n```',
  '    @',
  ' \t@',
  '`@`',
  'Type `\n@\n` to go on.',
  'Type `` ` \n@\n`` to go on.',
  '<!-- @ -->',
  '<!--\n\n@\n\n-->',
  '<!--\n@',
  '<PRE lang="text">\n@\n</PRE>',
  '<code>\n@\n</code>',
  '<blockquote>\n\n@\n\n</blockquote>',
  '<details>\n<details>\n</details>\n\n@\n\n</details>',
  '<img alt="\n@\n">',
  '[//]: # (\n@\n)',
  'Do not run @',
  'Do not run\u2028@',
  `/terraguccis approve ${DIGEST}`,
])('%j has no command', (text) => {
  expect(commandsIn(text.replaceAll('@', APPROVE))).toEqual([]);
});

test.each([`${APPROVE} once the backup is done`, APPROVE.slice(0, 32), `${APPROVE}0`, '/terragucci approve'])(
  '%j is a command, and approves nothing',
  (body) => {
    expect(commandsIn(body)[0][0]).toBe('approve');
    expect(approvedDigest(body)).toBeNull();
  },
);

test('a comment with several commands carries none of them', () => {
  const body = `${APPROVE}\n/terragucci\n/terragucci apply`;
  expect(commandsIn(body)).toEqual([['approve', DIGEST], [], ['apply']]);
  expect(approvedDigest(body)).toBeNull();
});

// The gate reads every comment of a thread, whoever wrote it.
test.each(['`', '~', '` ', '- ', '<a b="', '> x\n'])('the longest comment of %j can be read', (piece) => {
  expect(approvedDigest(`${APPROVE}\n\n${piece.repeat(65_000 / piece.length)}`)).toBe(DIGEST);
});
