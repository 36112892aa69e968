// Files to and from the user's computer.

import { account } from "../account.js";
import { t } from "../words/words.js";
import { h } from "./dom.js";
import { attempt } from "./notices.js";

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const link = h("a", { href: URL.createObjectURL(content), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * @param {string} accept
 * @param {(file: File) => unknown} chosen runs for each file in turn
 * @param {boolean} [multiple]
 */
export function chooseFiles(accept, chosen, multiple = false) {
  const input = h("input", { type: "file", accept, multiple });
  input.onchange = () => eachFile(input.files, chosen);
  input.click();
}

/**
 * @param {FileList | null | undefined} files
 * @param {(file: File) => unknown} action
 */
export async function eachFile(files, action) {
  const limit = account.session.limits.uploadBytes;
  for (const file of [...(files ?? [])]) {
    await attempt(() => {
      if (file.size > limit) {
        const megabytes = Math.round(limit / 2 ** 20);
        throw new Error(t("{name} is larger than {megabytes} MB.", { name: file.name, megabytes }));
      }
      return action(file);
    });
  }
}
