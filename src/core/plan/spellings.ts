// The ways in which tools and modules write a secret when they repeat it.

/** A line of a secret that is shorter than this, such as `}`, says nothing about it. */
const SHORTEST_LINE = 4;
/** A piece of base64 that is shorter than this turns up by chance. */
const SHORTEST_BASE64 = 7;

export function spellingsOf(secret: string): Set<string> {
  // Most secrets are one word that nothing escapes.
  if (/^[\w.~+/=-]+$/.test(secret)) return new Set([secret, ...encoded(secret), ...insideBase64(secret)]);
  const trimmed = secret.trim();
  const lines = trimmed
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_LINE && /[\p{L}\p{N}]/u.test(line));
  const spellings = new Set<string>();
  const add = (forms: string[]) => {
    for (const form of forms) if (form !== '') spellings.add(form);
  };
  const texts = new Set([secret, trimmed, ...lines]);
  for (const text of texts) add(escaped(text));
  for (const text of new Set([secret, trimmed])) add(encoded(text));
  // What is encoded may hold it indented, as YAML does, or escaped, as `base64encode(jsonencode(...))` does.
  const json = inJson(trimmed);
  for (const text of texts.add(json).add(forGo(json))) add(insideBase64(text));
  return spellings;
}

const encoded = (text: string) => [...percentEncoded(text), ...inBothAlphabets(Buffer.from(text).toString('base64'))];
const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
const inUnicode = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** Go, and so `jsonencode`, escapes what is special in HTML. */
const forGo = (json: string) => json.replace(/[<>&\u2028\u2029]/g, inUnicode);

function escaped(text: string): string[] {
  if (!/[^ -~]|["'\\<>&{]/.test(text)) return [text];
  const json = inJson(text);
  const once = [
    json,
    forGo(json),
    // Python escapes all that is not ASCII.
    json.replace(/[\u007f-\uffff]/g, inUnicode),
    // HCL doubles the sign that would start a template.
    json.replace(/[$%](?=\{)/g, '$&$&'),
  ];
  // Twice: a JSON document in a quoted string. The last two are YAML's and the shell's single quotes.
  return [text, ...once, ...once.map(inJson), text.replaceAll("'", "''"), text.replaceAll("'", "'\\''")];
}

function percentEncoded(text: string): string[] {
  if (/^[\w.~-]*$/.test(text)) return [];
  // The round trip replaces half a surrogate pair, on which the encoders throw.
  const whole = Buffer.from(text).toString();
  const component = encodeURIComponent(whole);
  const strict = component.replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
  return [...new Set([encodeURI(whole), component, strict, strict.replaceAll('%20', '+')])].flatMap((form) => [
    form,
    form.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase()),
  ]);
}

/** Inside a longer text, such as user data, the secret starts at any of three offsets, and shares its edge digits. */
function insideBase64(text: string): string[] {
  const bytes = Buffer.from(`\0\0${text}`);
  const forms = [];
  for (const offset of [0, 1, 2]) {
    const form = bytes
      .toString('base64', 2 - offset)
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length - 2) * 4) / 3));
    if (form.length >= SHORTEST_BASE64) forms.push(...inBothAlphabets(form));
  }
  return forms;
}

const inBothAlphabets = (base64: string) =>
  /[+/]/.test(base64) ? [base64, base64.replaceAll('+', '-').replaceAll('/', '_')] : [base64];
