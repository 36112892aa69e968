import { account, saveSettings } from "../account.js";
import { api } from "../api.js";
import { retention } from "../report/records.js";
import { confirmed, submitButton } from "../ui/dialog.js";
import {
  button,
  dropdown,
  exclusively,
  fill,
  h,
  labelled,
  row,
  section,
  table,
} from "../ui/dom.js";
import { attempt, notify } from "../ui/notices.js";
import { languageName } from "../words/labels.js";
import { pageLanguage, t } from "../words/words.js";
import { keySettings } from "./key-settings.js";

/** @returns {View} */
export function settingsView() {
  const style = h("textarea", {
    value: account.settings.style,
    spellcheck: false,
    className: "source",
    rows: 6,
  });
  const cards = [
    person(),
    dictation(),
    looks(),
    replacements(),
    reportStyle(style),
    keySettings(),
    audio(),
  ];
  cards.forEach((card) => card.classList.add("card"));
  return {
    title: t("Settings"),
    element: h("div", "page settings", h("header", {}, h("h1", {}, t("Settings"))), ...cards),
    isUnsaved: () => style.value !== account.settings.style,
  };
}

/** @param {Partial<Settings>} changes */
async function save(changes) {
  await saveSettings(changes);
  notify(t("Saved"));
}

/**
 * @param {() => Promise<unknown>} submit
 * @param {import("../ui/dom.js").Child[]} children
 */
function form(submit, ...children) {
  const element = h("form", {}, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    exclusively(element, () => attempt(submit));
  };
  return element;
}

function dictation() {
  const { settings, session } = account;
  const language = dropdown(
    session.languages.map((code) => [code, languageName(code)]),
    settings.language,
    (code) => save({ language: code }),
  );
  const punctuation = dropdown(
    [
      ["detect", t("Automatic, unless I say it")],
      ["spoken", t("Only what I say")],
      ["automatic", t("Always automatic")],
    ],
    settings.punctuation,
    (value) => save({ punctuation: value }),
  );
  return section(
    t("Dictation"),
    h(
      "div",
      "pairs",
      labelled(t("Language of new reports"), language),
      labelled(t("Punctuation"), punctuation),
    ),
  );
}

function looks() {
  const { page } = account.settings;
  /** @param {Settings["page"]} changes */
  const savePage = (changes) => saveSettings({ page: { ...account.settings.page, ...changes } });
  const language = dropdown(
    ["en", "tr"].map((code) => [code, languageName(code)]),
    pageLanguage(),
    (code) => savePage({ language: code }).then(() => location.reload()),
  );
  const theme = dropdown(
    [
      ["dark", t("Dark")],
      ["light", t("Light")],
    ],
    page.theme ?? "dark",
    (value) => savePage({ theme: value }),
  );
  const size = dropdown(
    [
      ["small", t("Small")],
      ["medium", t("Medium")],
      ["large", t("Large")],
    ],
    page.textSize ?? "medium",
    (value) => savePage({ textSize: value }),
  );
  const controls = [
    labelled(t("Language of the page"), language),
    labelled(t("Theme"), theme),
    labelled(t("Text size"), size),
  ];
  return section(t("Appearance"), h("div", "triples", ...controls));
}

function replacements() {
  const list = h("div");
  const spoken = h("input", { required: true, autocomplete: "off" });
  const written = h("input", { required: true, autocomplete: "off" });

  /** @param {string} words */
  const without = (words) => account.settings.replacements.filter((one) => one.spoken !== words);

  function show() {
    const rows = account.settings.replacements.map((one) => {
      const remove = () => save({ replacements: without(one.spoken) }).then(show);
      const label = t("Remove {name}", { name: one.spoken });
      return row(
        one.spoken,
        one.written,
        button(label, remove, { className: "quiet", icon: "bin", iconOnly: true }),
      );
    });
    fill(list, rows.length > 0 && table([t("When I say"), t("Write"), ""], rows));
  }

  async function add() {
    const entry = { spoken: spoken.value.trim(), written: written.value };
    await save({ replacements: [...without(entry.spoken), entry] });
    spoken.value = written.value = "";
    spoken.focus();
    show();
  }

  show();
  const entry = h(
    "div",
    "row fields",
    labelled(t("When I say"), spoken),
    labelled(t("Write"), written),
    submitButton(t("Add"), ""),
  );
  return section(t("Word replacements"), list, form(add, entry));
}

/** @param {HTMLTextAreaElement} style */
function reportStyle(style) {
  style.placeholder = "[by]\n× = by\n\n[heading]\nFindings, Impression";
  const hint = t(
    "Rules for units, dates and headings, as in a style file. The manual's page on formatting lists them.",
  );
  return section(
    t("Report style"),
    form(
      () => save({ style: style.value }),
      labelled(t("Rules"), style, hint),
      submitButton(t("Save"), ""),
    ),
  );
}

function person() {
  const name = h("input", {
    value: account.session.displayName,
    required: true,
    autocomplete: "name",
  });
  const current = h("input", { type: "password", autocomplete: "current-password" });
  const fresh = h("input", { type: "password", autocomplete: "new-password", required: true });
  const currentRow = labelled(t("Current password"), current);
  currentRow.hidden = !account.session.hasPassword;

  async function rename() {
    account.session = await api.put("account", { displayName: name.value });
    document.querySelector(".top .user")?.replaceChildren(account.session.displayName);
    notify(t("Saved"));
  }

  async function setPassword() {
    await api.put("password", { current: current.value || undefined, password: fresh.value });
    account.session.hasPassword = true;
    currentRow.hidden = false;
    current.value = fresh.value = "";
    notify(t("The password is set. You sign in as {name}.", { name: account.session.name }));
  }

  return section(
    t("Account"),
    form(
      rename,
      h(
        "div",
        "row fields",
        labelled(t("Name under signed reports"), name),
        submitButton(t("Save"), ""),
      ),
    ),
    form(
      setPassword,
      h(
        "div",
        "row fields",
        currentRow,
        labelled(t("New password"), fresh),
        submitButton(t("Set password"), ""),
      ),
    ),
  );
}

function audio() {
  async function erase() {
    const consequence = t("The text stays. Its words can no longer be played, or learned from.");
    if (await confirmed(t("Delete the audio of all your reports?"), consequence, t("Delete"))) {
      await api.delete("audio");
      notify(t("The audio is deleted."));
    }
  }
  const erasing = button(t("Delete all my audio"), erase, { icon: "bin" });
  return section(t("Audio"), h("div", "row", h("p", "grow", retention()), erasing));
}
