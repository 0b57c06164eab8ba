// What a command printed about a root, as far as it may be shown.
import type { Scene } from './scene.js';

const MOST_LINES = 40;

/** What stands in place of any text about a root whose secrets are not all known. */
export function withheldText({ checkout, reportBuilder }: Scene, root: string): string | undefined {
  if (checkout.discovery.units.get(root)?.decrypts) {
    return 'The unit decrypts a file with sops, so the text may hold its secrets and is left out.';
  }
  const why = reportBuilder.secrets.whyIncomplete(root);
  return why && `The text is left out, because the unit's secrets are not all known: ${why}.`;
}

/** Puts the text in the log under `title`, and gives its last lines. The journal redacts both when the run ends. */
export function logPrinted(scene: Scene, root: string, title: string, text: string, failed: boolean): string {
  if (text.trim() === '') return '';
  const shown = withheldText(scene, root) ?? text.trimEnd();
  scene.reportBuilder.log(root, `${title}\n${shown}\n`, failed);
  // A cut could divide a secret of several lines, so those that are known go first.
  return scene.reportBuilder.secrets.redact(shown).split('\n').slice(-MOST_LINES).join('\n');
}
