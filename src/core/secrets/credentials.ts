// Credentials that nothing marks as sensitive, known by their name or their place in a URL.
import { unescape } from 'node:querystring';
import type { Span } from './search.js';

const CREDENTIAL =
  /(?:^|_)(?:token|secret|password|passwd|passphrase|credentials?|(?:private|api|access|secret|customer|provided|encryption|plan|client)_?key|client_certificate|conn_str|http_auth|tf_encryption|pgpassword)(?:_|$)/i;
const POINTER = /_(?:files?|path|dir|url|uri|endpoint|id|name|suffix|arn|helper)$|^(?:skip|use)_/i;

/** Whether the name of an environment variable or a backend setting says that it holds a credential. */
export function namesCredential(name: string): boolean {
  const snake = name.replace(/[- ]/g, '_');
  return CREDENTIAL.test(snake) && !POINTER.test(snake);
}

const WORDS = `${CREDENTIAL.source}|(?:^|_)(?:pass|pwd?|tokens|secrets|passwords|(?:private|api)_?keys|connection_string|(?:license|master|signing|auth|app|account)_?key)(?:_|$)`;
const IN_VARIABLE = new RegExp(WORDS, 'i');
/** The name ends with the word, or goes on only to say in which form the credential is written. */
const AT_END = new RegExp(WORDS.replaceAll('(?:_|$)', '(?:_(?:value|string|text|json|pem|b64|base64|hash|wo))*$'), 'i');
/** The names of a credential's properties, and of its neighbours in a key file. */
const PROPERTY =
  /(?:^|_)(?:name|id|arn|uri|url|ttl|length|policy|type|version|prefix|days|seconds|validity|expiry|expiration|rotation|enabled|description|region|project|audience|email|domain|host|port|user|username)s?$/i;

/** Well-known names that end like a credential's: that of a Kubernetes secret, an idempotency key, a step of a job. */
const LOOKALIKE =
  /(?:^|_)(?:existing_(?:\w+_)?secret|(?:image_pull|tls)_secret|(?:creation|idempotency)_token|(?:first|second|single|multi|proxy)_pass)$/i;

const snakeCase = (name: string) => name.replace(/(?<=[a-z\d])(?=[A-Z])|[- ]/g, '_');

/** Whether the name says that it holds something about a credential, and not the credential. */
export const namesProperty = (name: string) => [POINTER, PROPERTY].some((each) => each.test(snakeCase(name)));

/** The keys of tags and labels are free text, such as `Secret = "prod"`, and their values are not for secrets. */
export const namesTags = (name: string) => /(?:^|_)(?:tags|labels)$/i.test(snakeCase(name));

/** For the `NAME` of a `TF_VAR_NAME` in a job's environment, which is how CI hands secrets to Terraform. */
export const variableNamesCredential = (name: string) => IN_VARIABLE.test(snakeCase(name)) && !namesProperty(name);

/** For an input, or a key inside one. Modules have many, such as `secret_store`, that only speak of credentials. */
export const inputNamesCredential = (name: string) =>
  AT_END.test(snakeCase(name)) && !namesProperty(name) && !LOOKALIKE.test(snakeCase(name));

// A password may hold a raw slash, but `host:8080/a@b` has none.
const USER_AND_PASSWORD = /:\/\/([^\s/:?#"<>[]{0,512}:(?!\d+[/?#])(?:[^\s/"]{1,4096}|[^\s"@]{1,256}))@(?=[\w[/$({-])/dg;
// A user alone is a token over HTTP, and only a name elsewhere, as in `ssh://git@`.
const USER_ALONE = /https?:\/\/([^\s/:?#"'<>]{1,4096})@/dgi;
const PARAMETER =
  /(?:[?&]|\\u0026)(?:[\w-]{0,32}(?:token|secret|password|signature|api[_-]?key)|sig|sshkey)=([^\s&#"'<>\\]+)/dgi;

const SHORTEST_TOKEN = 16;
const SHORTEST_PARAMETER = 6;

function mayHoldUrl(text: string): boolean {
  return text.includes('://') || text.includes('?');
}

/** Where the URLs of a text hold credentials. */
export function urlCredentials(text: string): Span[] {
  if (!mayHoldUrl(text)) return [];
  return [USER_AND_PASSWORD, USER_ALONE, PARAMETER].flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap(({ indices }) => (indices?.[1] ? [indices[1]] : [])),
  );
}

/** The passwords and tokens in a text's URLs, as they would be written outside a URL. */
export function passwordsIn(text: string): string[] {
  if (!mayHoldUrl(text)) return [];
  return urlCredentials(text).flatMap(([start, end]) => {
    const whole = text.slice(start, end);
    const colon = text[end] === '@' ? whole.indexOf(':') : -1;
    // Without a password, a short user is a name like that of an organisation, and a short parameter is a switch.
    if (colon < 0 && whole.length < (text[end] === '@' ? SHORTEST_TOKEN : SHORTEST_PARAMETER)) return [];
    // GitHub takes a token as the user, with a fixed word or nothing as the password.
    const password = /:(?:x-oauth-basic)?$/.test(whole) ? whole.slice(0, colon) : whole.slice(colon + 1);
    return [password, unescape(password)];
  });
}
