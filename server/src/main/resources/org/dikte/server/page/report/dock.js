// The bar under the text: the microphone on the left, and what to do next on the right.

import { api } from "../api.js";
import { button, fill, h } from "../ui/dom.js";
import { microphonePanel } from "../ui/microphone-panel.js";
import { notify } from "../ui/notices.js";
import { orderLink } from "../views/worklist.js";
import { t } from "../words/words.js";
import { showExports } from "./exports.js";
import { sign } from "./signing.js";
import { pickTemplate } from "./template-picker.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @param {Desk} desk */
export function dock(desk) {
  const { editor } = desk;
  /** @type {(name: "undo" | "redo", label: string) => HTMLElement} */
  const history = (name, label) =>
    button(label, () => (editor[name](), desk.focus()), {
      className: "quiet",
      icon: name,
      iconOnly: true,
    });
  const exports = () => button(t("Export"), () => showExports(desk), { icon: "download" });
  const writing = [
    listening(desk),
    history("undo", t("Undo")),
    history("redo", t("Redo")),
    button(t("Template"), () => pickTemplate(desk), { icon: "template" }),
    exports(),
    button(t("Preliminary"), () => sign(desk, "preliminary")),
    button(t("Sign"), () => sign(desk, "final"), { className: "primary", icon: "check" }),
  ];
  const next = button(t("Next order"), openNextOrder, { className: "primary" });
  const signed = [
    h("p", "grow muted", t("A final report never changes. To add to it, write an addendum.")),
    exports(),
    button(t("Addendum"), () => openAddendum(desk), { icon: "plus" }),
    next,
  ];
  const element = h("footer", "dock");
  desk.onChange(() => {
    const wanted = desk.isFinal ? signed : writing;
    if (element.firstChild !== wanted[0]) {
      fill(element, ...wanted);
    }
  });
  return element;
}

/** @param {Desk} desk */
function listening(desk) {
  const { microphone, dictation } = desk;
  const { element, update } = microphonePanel(microphone, () => desk.focus());
  desk.onChange(() => {
    const writing = microphone.state === "off" && (dictation.pending || desk.uploads > 0);
    update({
      state: writing
        ? t("Writing…")
        : microphone.state === "on" && dictation.spelling && t("Spelling"),
      problem: {
        lost: t("The connection is lost. Go on: your speech is kept, and will be written."),
        busy: t("The server is full. Go on: your speech is kept, and will be written."),
        "disk-full": t("The server's disk is full. Keep this tab open: your speech waits here."),
      }[dictation.trouble],
      hint: dictation.spelling
        ? t("Say the letters. Esc or any command ends the spelling.")
        : desk.skipped &&
          t("The server is busy, so some phrases got only the first, less exact pass."),
    });
  });
  return element;
}

/** @param {Desk} desk */
async function openAddendum({ report }) {
  /** @type {StoredReport} */
  const addendum = await api.post(`reports/${report.addendumTo ?? report.id}/addenda`);
  location.hash = `#/reports/${addendum.id}`;
}

/** Opens the oldest order that nobody has begun. */
async function openNextOrder() {
  /** @type {{orders: Order[]}} */
  const { orders } = await api.get("orders");
  const next = orders.find((order) => order.reportedBy.length === 0);
  if (next) {
    location.hash = orderLink(next.exam);
  } else {
    notify(t("No new order is waiting."));
  }
}
