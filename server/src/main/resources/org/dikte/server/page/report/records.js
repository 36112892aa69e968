// What the server keeps with a report: its deliveries, its signed versions and its audio.

import { account } from "../account.js";
import { api } from "../api.js";
import { confirmed, Dialog } from "../ui/dialog.js";
import { button, fill, h, section } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { statusName, timeName } from "../words/labels.js";
import { t } from "../words/words.js";

/**
 * @typedef {import("./desk.js").Desk} Desk
 * @typedef {{state: "waiting" | "delivered" | "rejected", error?: string, updatedAt: string}} Delivery
 * @typedef {{status: Status, signedAt: string, signedBy: string, text: string}} Version
 */

const DELIVERY_MILLIS = 3000;

/**
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
export function records(desk, signal) {
  const sending = h("div");
  const signed = h("div");
  const discard = button(t("Delete draft"), () => deleteDraft(desk), {
    className: "quiet small",
    icon: "bin",
  });
  discard.hidden = desk.report.status !== "draft";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  async function load() {
    clearTimeout(timer);
    /** @type {[Version[], {enabled: boolean, deliveries: Delivery[]}]} */
    const [versions, { enabled, deliveries }] = await Promise.all([
      api.poll(`${desk.path}/versions`),
      api.poll(`${desk.path}/deliveries`),
    ]);
    discard.hidden = versions.length > 0;
    fill(
      signed,
      versions.length > 0 &&
        section(t("Signatures"), h("div", "picks", ...versions.map(versionEntry))),
    );
    fill(sending, enabled && versions.length > 0 && deliverySection(desk, deliveries[0], load));
    if (deliveries[0]?.state === "waiting") {
      loadAfter(DELIVERY_MILLIS);
    }
  }

  /** @param {number} millis */
  function loadAfter(millis) {
    clearTimeout(timer);
    timer = setTimeout(
      () => signal.aborted || load().catch(() => loadAfter(DELIVERY_MILLIS)),
      millis,
    );
  }

  let signedAs = "";
  desk.onChange(() => {
    if (signedAs !== `${desk.report.status} ${desk.report.signedAt}`) {
      signedAs = `${desk.report.status} ${desk.report.signedAt}`;
      loadAfter(0);
    }
  });
  const audio = button(t("Recordings"), () => showRecordings(desk), {
    className: "quiet small",
    icon: "play",
  });
  return h("div", "records", sending, signed, h("div", "row last", audio, discard));
}

/**
 * @param {Desk} desk
 * @param {Delivery | undefined} latest
 * @param {() => Promise<void>} reload
 */
function deliverySection(desk, latest, reload) {
  const states = {
    waiting: t("Not delivered yet; trying"),
    delivered: t("Delivered"),
    rejected: t("Rejected"),
  };
  const again = button(t("Send again"), () => api.post(`${desk.path}/deliveries`).then(reload), {
    className: "small",
  });
  return section(
    t("Delivery"),
    h(
      "p",
      latest?.state === "delivered" ? "" : "warning",
      latest ? `${states[latest.state]} · ${timeName(latest.updatedAt)}` : t("Not sent"),
    ),
    latest?.error && h("small", {}, latest.error),
    latest?.state !== "waiting" && desk.report.status !== "draft" && again,
  );
}

/** @param {Version} version */
function versionEntry({ status, signedAt, signedBy, text }) {
  const title = `${statusName(status)} · ${timeName(signedAt)}`;
  const content = () => [
    h("div", { className: "paper", tabIndex: 0 }, text),
    h("p", "muted", signedBy),
  ];
  return button(title, () => new Dialog(title, content(), { className: "wide" }));
}

/** @param {Desk} desk */
async function showRecordings(desk) {
  /** @type {{id: string, createdAt: string, hasAudio: boolean}[]} */
  const takes = await api.get(`${desk.path}/takes`);
  const players = takes
    .filter((take) => take.hasAudio)
    .map(({ id, createdAt }) => {
      const src = `api/${desk.path}/takes/${id}/audio`;
      const audio = h("audio", {
        src,
        controls: true,
        preload: "metadata",
        ariaLabel: timeName(createdAt),
      });
      audio.onplay = () => desk.microphone.stop();
      return h("div", "row recording", h("span", {}, timeName(createdAt)), audio);
    });
  async function erase() {
    const consequence = t("The text stays. Its words can no longer be played, or learned from.");
    if (await confirmed(t("Delete this report's audio?"), consequence, t("Delete"))) {
      desk.microphone.finish();
      await desk.settle();
      await api.delete(`${desk.path}/audio`);
      dialog.close();
      notify(t("The audio is deleted."));
    }
  }
  const dialog = new Dialog(
    t("Recordings"),
    [
      ...players,
      players.length === 0 && h("p", {}, t("This report has no audio.")),
      h("p", "muted", retention()),
    ],
    { actions: players.length > 0 ? [button(t("Delete the audio"), erase, { icon: "bin" })] : [] },
  );
}

export function retention() {
  return t("Audio is deleted after {days} days.", { days: account.session.limits.audioDays });
}

/** @param {Desk} desk */
async function deleteDraft(desk) {
  if (
    await confirmed(
      t("Delete this draft?"),
      t("Its text and its audio cannot be brought back."),
      t("Delete"),
    )
  ) {
    desk.microphone.finish();
    await desk.settle();
    await api.delete(`${desk.path}?revision=${desk.report.revision}`);
    location.hash = "#/";
  }
}
