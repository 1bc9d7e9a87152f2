import { say } from "../table/notice.ts";
import { t } from "../words/catalogue.ts";
import { closeDialog } from "./dialog.ts";

/** Uses a module that is fetched only when it is wanted, or says that it did not come. */
export function whenLoaded<Module>(loading: Promise<Module>, use?: (module: Module) => void): void {
  loading.then(use, () => {
    // The menu that it was asked for from would hide the notice.
    closeDialog();
    say(t("notice.notLoaded"));
  });
}
