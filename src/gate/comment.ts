/**
 * What follows `/terragucci` where a comment opens with it, else null. A quote, a code block or a sentence that
 * merely mentions the command does not open with it; nor does a line indented by four spaces, which is code.
 */
export function commandIn(body: string): string[] | null {
  const line = body.split(/\r?\n/).find((each) => each.trim() !== '') ?? '';
  if (!/^ {0,3}\/terragucci(\s|$)/i.test(line)) return null;
  return line.trim().toLowerCase().split(/\s+/).slice(1);
}

export function approves(body: string, digest: string): boolean {
  return commandIn(body)?.join(' ') === `approve ${digest}`;
}
