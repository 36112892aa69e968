import { describe } from "../words/labels.js";
import { t } from "../words/words.js";
import { button, exclusively, h } from "./dom.js";

/** A modal dialog. Closing it gives the focus back to where it was. */
export class Dialog {
  /** @type {Dialog[]} */
  static #open = [];

  /** @type {{confirm?: () => unknown, choose?: (number: number) => unknown}} */
  byVoice = {};

  /**
   * @param {string} title
   * @param {import("./dom.js").Child[]} content
   * @param {{actions?: HTMLElement[], className?: string, submit?: () => unknown}} [options]
   *   `submit` runs for a submit button or Enter; the dialog then closes, unless it fails
   */
  constructor(title, content, { actions = [], className = "", submit } = {}) {
    const problem = h("p", { className: "problem", role: "alert" });
    const close = button(t("Close"), () => this.close(), { icon: "close", iconOnly: true });
    this.form = h(
      "form",
      {},
      h("h2", {}, title),
      h("div", "content", ...content),
      problem,
      actions.length > 0 && h("footer", {}, ...actions),
      close,
    );
    this.form.onsubmit = (event) => {
      event.preventDefault();
      exclusively(this.form, async () => {
        try {
          if (submit && (await submit()) !== false) {
            this.close();
          }
        } catch (error) {
          problem.textContent = describe(error);
        }
      });
    };
    this.element = h("dialog", { className, ariaLabel: title }, this.form);
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      this.element.onclose = () => {
        Dialog.#open = Dialog.#open.filter((dialog) => dialog !== this);
        this.element.remove();
        resolve();
      };
    });
    Dialog.#open.push(this);
    document.body.append(this.element);
    this.element.showModal();
  }

  /** @returns {Dialog | undefined} */
  static get top() {
    return Dialog.#open.findLast((dialog) => dialog.element.open);
  }

  static closeAll() {
    Dialog.#open.forEach((dialog) => dialog.close());
  }

  close() {
    this.element.close();
  }
}

/**
 * @param {string} label
 * @param {string} [className]
 */
export function submitButton(label, className = "primary") {
  return h("button", { type: "submit", className }, label);
}

export function cancelButton() {
  return button(t("Cancel"), () => Dialog.top?.close());
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} yes
 */
export async function confirmed(question, consequence, yes) {
  let agreed = false;
  await new Dialog(question, [h("p", {}, consequence)], {
    actions: [cancelButton(), submitButton(yes, "danger")],
    submit: () => (agreed = true),
  }).closed;
  return agreed;
}
