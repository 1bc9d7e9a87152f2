import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";

/** Uses a module that is fetched only when it is wanted, or says that it did not come. */
export function whenLoaded<Module>(loading: Promise<Module>, use: (module: Module) => void): void {
  loading.then(use, () => say(t("notice.notLoaded")));
}
