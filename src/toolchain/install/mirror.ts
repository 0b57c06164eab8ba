import { unescape } from 'node:querystring';
import { UsageError } from '../../lib/errors.js';

/** A server that has the makers' releases under their own paths. */
export interface Mirror {
  /** It holds no credential, so it can be shown. */
  url: string;
  authorization?: string;
}

export function parseMirror(text: string): Mirror {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['https:', 'http:'].includes(url.protocol) || url.search || url.hash) {
    // The text is left out, as it may hold a password.
    throw new UsageError('The mirror must be an https or http URL without a query, such as https://tools.example.com.');
  }
  const credentials = Buffer.from(`${unescape(url.username)}:${unescape(url.password)}`).toString('base64');
  return {
    url: url.origin + url.pathname.replace(/\/+$/, ''),
    authorization: url.username || url.password ? `Basic ${credentials}` : undefined,
  };
}
