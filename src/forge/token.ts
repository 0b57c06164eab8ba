interface Call {
  headers: object;
}

/** A token that is replaced while a run lasts, as a GitHub App's is. */
export interface RenewingToken {
  /** Tells its quota from that of other tokens. It is no secret. */
  readonly name: string;
  /** A token that will not expire in the next minutes. */
  current(): Promise<string>;
  /** A token to use in place of one that the forge has refused. */
  replace(refused: string): Promise<string>;
}

export type Token = string | RenewingToken;

/** The options by which Octokit signs each attempt of a call with the token of that moment. */
export function signingWith(token: RenewingToken) {
  const hook = async (request: (options: Call) => Promise<unknown>, options: Call) => {
    const send = (value: string) =>
      request({ ...options, headers: { ...options.headers, authorization: `token ${value}` } });
    const first = await token.current();
    try {
      return await send(first);
    } catch (error) {
      if ((error as { status?: unknown }).status !== 401) throw error;
      return send(await token.replace(first));
    }
  };
  return { authStrategy: () => ({ hook }) };
}
