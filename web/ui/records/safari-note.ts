/** Safari clears a site that has not been visited for a week, unless it is installed. */

import type { Child } from "../parts/dom.ts";
import { note } from "../parts/fields.ts";
import { t } from "../words/catalogue.ts";

/** Such an app has storage of its own, apart from Safari's. */
export function isInstalledFromSafari(): boolean {
  return "standalone" in navigator && navigator.standalone === true;
}

/** For the places that show what could be lost. Every browser on iOS is Safari underneath, and says so here. */
export function safariWarning(): Child {
  return navigator.vendor.startsWith("Apple") && !isInstalledFromSafari() && note(t("safari.clears"));
}

/** For everyone, since an export is often made for another device. */
export function safariNote(): Child {
  return note(t(isInstalledFromSafari() ? "safari.installed" : "safari.clears"));
}
