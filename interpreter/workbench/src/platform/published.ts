import type { Engine } from "../published/engine";
import type { Publication } from "../published/publication";
import type { Files } from "../rpc/protocol";
import { SerialQueue } from "../rpc/serialQueue";
import { browserStorage } from "./browserStorage";
import type { Platform } from "./platform";

const PICTURE_LINE = /picture["']? *:.*/g;

/** Runs the service in web workers, and keeps the files in this browser. */
export function publishedPlatform(publication: Publication, engine: Engine): Platform {
  const { pictures, ...stores } = browserStorage();
  const library = stores.storage.library.bind(stores.storage);
  stores.storage.library = async () => ({
    ...(await library()),
    game: publication.home,
  });
  return {
    ...stores,
    startService(ruleset, listener) {
      const lease = engine.lease(ruleset, listener);
      const named: Files = {};
      const sending = new SerialQueue();
      // Pictures are large, so they are sent again only when the text names others.
      const sendPictures = async (files: Record<string, string | null>) => {
        const before = Object.values(named).join("");
        for (const [name, text] of Object.entries(files)) {
          named[name] = text?.match(PICTURE_LINE)?.join("\n") ?? "";
        }
        if (Object.values(named).join("") === before) return;
        lease.post({ type: "pictures", pictures: await pictures(ruleset).catch(() => ({})) });
      };
      return {
        send(message: { method?: string; params?: { files?: Files } }) {
          sending.run(async () => {
            if (message.method === "brickrules/set_files") {
              await sendPictures(message.params?.files ?? {});
            }
            lease.post({ type: "rpc", message });
          });
        },
        close: () => lease.end(),
      };
    },
  };
}
