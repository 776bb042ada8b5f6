// The link from a small embed to the same scene on the site.
import { packSetup } from "../model/link.js";
import type { Setup } from "../model/setup.js";
import type { Options } from "./options.js";

/** The site is expected beside this script. Read now: `currentScript` is gone once it has run. */
const SCRIPT_ADDRESS = (document.currentScript as HTMLScriptElement | null)?.src;

/** Nothing where the site has no address, or the setup is too large for a link. */
export async function largerAddress(setup: Setup, options: Options): Promise<string | undefined> {
  const site = options.site ?? SCRIPT_ADDRESS;
  if (!site) return undefined;
  try {
    const page = `index.html?lang=${options.language}#${await packSetup({ ...setup, caption: options.caption || setup.caption })}`;
    const address = new URL(page, new URL(site, document.baseURI));
    return /^(https?|file):$/.test(address.protocol) ? address.href : undefined;
  } catch {
    return undefined;
  }
}
