import { api } from "../api.js";
import { submitButton } from "../ui/dialog.js";
import { exclusively, h, labelled } from "../ui/dom.js";
import { describe } from "../words/labels.js";
import { t } from "../words/words.js";

/**
 * Covers the whole page until someone has signed in.
 * @returns {Promise<Session>}
 */
export function signIn() {
  const name = h("input", { autocomplete: "username", required: true, autofocus: true });
  const password = h("input", {
    type: "password",
    autocomplete: "current-password",
    required: true,
  });
  const link = h("input", { type: "password", autocomplete: "off", required: true });
  const problem = h("p", { className: "problem", role: "alert" });
  const byPassword = h(
    "form",
    {},
    labelled(t("Name"), name),
    labelled(t("Password"), password),
    submitButton(t("Sign in")),
  );
  const byLink = h(
    "form",
    {},
    labelled(t("Sign-in link"), link, t("The command “dikte user link” prints one.")),
    submitButton(t("Use the link"), ""),
  );
  const cover = h(
    "dialog",
    { className: "sign-in", ariaLabel: t("Sign in") },
    h("h1", "brand", h("img", { src: "icon.svg", alt: "" }), "Dikte"),
    byPassword,
    problem,
    h("details", {}, h("summary", {}, t("I have no password")), byLink),
  );
  cover.onclose = () => cover.isConnected && cover.showModal();
  document.body.append(cover);
  cover.showModal();
  return new Promise((resolve) => {
    /** @type {(credential: () => object) => (event: SubmitEvent) => void} */
    const sending = (credential) => (event) => {
      event.preventDefault();
      exclusively(cover, async () => {
        try {
          resolve(await api.post("session", credential()));
          cover.close();
          cover.remove();
        } catch (error) {
          problem.textContent = describe(error);
        }
      });
    };
    byPassword.onsubmit = sending(() => ({ name: name.value.trim(), password: password.value }));
    byLink.onsubmit = sending(() => ({ token: link.value.replace(/.*token=/, "").trim() }));
  });
}
