import { say } from "../notice.ts";
import type { Panel } from "../panel.ts";
import { t } from "../words/catalogue.ts";

export function apologise(panel: Panel): void {
  panel.close();
  say(t("help.unavailable"));
}
