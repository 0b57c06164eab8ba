// What an OIDC token says of itself. None of it is secret, unlike the token.
import { z } from 'zod';
import type { Cloud } from '../../core/units/identity.js';

const claimsSchema = z.object({
  iss: z.string().optional(),
  sub: z.string().optional(),
  aud: z.union([z.string(), z.array(z.string()).transform((all) => all.join(', '))]).optional(),
  exp: z.number().optional(),
  iat: z.number().optional(),
});

export type Claims = z.infer<typeof claimsSchema>;

/** Null for anything but a JWT. The signature is not checked. */
export function claimsOf(token: string): Claims | null {
  try {
    return claimsSchema.parse(JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()));
  } catch {
    return null;
  }
}

const LEAD = "The job's OIDC token has";

/** For the end of an error, to compare with a trust policy. Empty where the token has no subject. */
export function describeToken(claims: Claims | null): string {
  if (claims?.sub === undefined) return '';
  const issuer = claims.iss === undefined ? '' : `, from the issuer ${claims.iss}`;
  return (
    `\n${LEAD} sub "${claims.sub}" and aud "${claims.aud ?? ''}"${issuer}. ` +
    'Compare them with what the role trusts: terragucci init --dry-run prints what it should.'
  );
}

/** How each cloud words a token that it does not trust, and how its audience begins. */
const REFUSALS: Record<Cloud, { wording: RegExp; audience: string }> = {
  aws: {
    wording:
      /Not authorized to perform sts:AssumeRoleWithWebIdentity|InvalidIdentityToken|AssumeRoleWithWebIdentity.{0,200}AccessDenied/,
    audience: 'sts.amazonaws.com',
  },
  azure: { wording: /AADSTS7002(?:1\d*|5)\b/, audience: 'api://AzureADTokenExchange' },
  gcp: {
    wording:
      /iam\.serviceAccounts\.getAccessToken|rejected by the attribute condition|mapped attribute|google\.subject|invalid_target|(?:issuer|audience) in ID Token/,
    audience: 'https://iam.googleapis.com/',
  },
};

/** What to add to a tool's error if a cloud refused one of the tokens that were issued. Otherwise empty. */
export function describeRefusedTokens(error: string, issued: Iterable<Claims>): string {
  if (error.includes(LEAD)) return '';
  // The binary wraps its errors, in a frame.
  const text = error.replace(/[\s│]+/g, ' ');
  const refusing = Object.values(REFUSALS).filter(({ wording }) => wording.test(text));
  return [...issued]
    .filter(({ aud }) => refusing.some(({ audience }) => aud?.startsWith(audience)))
    .map(describeToken)
    .join('');
}

/** For a sign-in that we make ourselves with the token. */
export async function namingToken<T>(token: string, signIn: Promise<T>): Promise<T> {
  try {
    return await signIn;
  } catch (error) {
    if (
      error instanceof Error &&
      /answered 40[013]\b|^AccessDenied|^InvalidIdentityToken/.test(`${error.name} ${error.message}`)
    ) {
      error.message += describeToken(claimsOf(token));
    }
    throw error;
  }
}
