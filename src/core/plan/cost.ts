// Prices as Infracost prints them. They are summed as decimals: in doubles, 0.1 and 0.2 exceed 0.3.
import { z } from 'zod';
import { someOf } from '../../lib/errors.js';

/** The amount is `digits / 10 ** places`. */
interface Amount {
  digits: bigint;
  places: number;
}

export interface Price {
  kind: 'priced';
  monthly: Amount;
  currency: string;
}

export interface MissingPrice {
  kind: 'unpriced';
  /** Quotes nothing that the command printed, as that could hold a secret. */
  why: string;
}

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,3}))?$/i;

const estimateSchema = z.object({
  diffTotalMonthlyCost: z
    .union([z.string().trim(), z.number().transform(String)])
    .refine((text) => DECIMAL.test(text) && Number.isFinite(Number(text))),
  // The currency goes into the ledger, so only a three-letter code is accepted.
  currency: z
    .string()
    .regex(/^[a-z]{3}$/i)
    .nullish(),
});

/** Infracost exits with 0, and counts nothing, for a project that it could not read. */
const erroredSchema = z.object({ metadata: z.object({ errors: z.array(z.unknown()).min(1) }) });
const projectsSchema = z.object({ projects: z.array(z.unknown()) });

export function parsePrice(output: string): Price | MissingPrice {
  const unpriced = (what: string): MissingPrice => ({ kind: 'unpriced', why: `The cost command printed ${what}.` });
  let json: unknown;
  try {
    json = JSON.parse(output.trim());
  } catch {
    return unpriced(output.trim() === '' ? 'nothing' : 'something other than one JSON document');
  }
  const { data, error } = estimateSchema.safeParse(json);
  if (error) {
    const isCurrency = error.issues[0]?.path[0] === 'currency';
    return unpriced(isCurrency ? 'a currency that is no code of three letters' : 'no amount in diffTotalMonthlyCost');
  }
  if (projectsSchema.safeParse(json).data?.projects.some((project) => erroredSchema.safeParse(project).success)) {
    return unpriced('a project with errors');
  }
  const currency = data.currency?.toUpperCase() ?? 'USD';
  return { kind: 'priced', monthly: amountOf(data.diffTotalMonthlyCost), currency };
}

interface WaveCost {
  /** Null where there is no price to sum, or a root has none. */
  sum: Price | null;
  /** Why the wave needs an approval, or null. */
  hold: string | null;
}

/** Sums the prices of a wave's changing roots, and says whether the cost holds the wave for approval. */
export function sumPrices(
  prices: ReadonlyMap<string, Price | MissingPrice>,
  approveAbove: number | undefined,
): WaveCost {
  const unpriced = [...prices].filter(([, { kind }]) => kind === 'unpriced').map(([path]) => path);
  if (unpriced.length > 0) return { sum: null, hold: `${someOf(unpriced)} could not be priced.` };
  const priced = [...prices.values()].filter((price) => price.kind === 'priced');
  const currencies = [...new Set(priced.map((price) => price.currency))].sort();
  const [currency] = currencies;
  if (currency === undefined) return { sum: null, hold: null };
  if (currencies.length > 1) {
    return { sum: null, hold: `The wave could not be priced: its units are in ${currencies.join(' and ')}.` };
  }
  const monthly = priced.map((price) => price.monthly).reduce(add);
  const sum: Price = { kind: 'priced', monthly, currency };
  if (approveAbove === undefined || !exceeds(monthly, amountOf(String(approveAbove)))) return { sum, hold: null };
  const exact = numberOf(monthly);
  const shown = Number(exact.toFixed(2)) > approveAbove ? exact.toFixed(2) : String(exact);
  return { sum, hold: `The wave adds ${shown} ${currency} a month, and cost.approve_above is ${approveAbove}.` };
}

/** The price in the form of the report. */
export function costOf(price: Price | MissingPrice | null): { monthly: number; currency: string } | null {
  return price?.kind === 'priced' ? { monthly: numberOf(price.monthly), currency: price.currency } : null;
}

function amountOf(text: string): Amount {
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
  return { digits: BigInt(sign + whole + fraction), places: fraction.length - Number(exponent) };
}

function add(one: Amount, other: Amount): Amount {
  const places = Math.max(one.places, other.places);
  const scaled = (amount: Amount) => amount.digits * 10n ** BigInt(places - amount.places);
  return { digits: scaled(one) + scaled(other), places };
}

const exceeds = (amount: Amount, limit: Amount) => add(amount, { ...limit, digits: -limit.digits }).digits > 0n;
const numberOf = ({ digits, places }: Amount) => Number(`${digits.toString()}e${-places}`);
