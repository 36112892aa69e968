import { keyLabel } from "../keys/bindings.js";
import { Microphone } from "../speech/microphone.js";
import { t } from "../words/words.js";
import { button, fill, h, setText } from "./dom.js";
import { attempt } from "./notices.js";

/** A level of more than -1 dB is about to clip. */
const CLIPPING = 0.985;

/**
 * The switch, the level meter, the choice of device and a line of advice.
 * @param {Microphone} microphone
 * @param {() => void} [clicked]
 */
export function microphonePanel(microphone, clicked) {
  function switchOver() {
    clicked?.();
    microphone.toggle();
  }
  const looks = /** @type {const} */ ({
    className: "microphone",
    icon: "microphone",
    iconOnly: true,
  });
  const toggle = button(t("Microphone on or off"), switchOver, looks);
  const meter = h("meter", { ariaLabel: t("Level"), high: CLIPPING, optimum: 0.5, value: 0 });
  const state = h("strong", { role: "status" });
  const detail = h("small", { role: "status" });

  /** @param {{state?: string | false, problem?: string, hint?: string | false}} [instead] */
  function update(instead = {}) {
    const problem = microphoneProblem(microphone) || instead.problem;
    const states = { off: t("Microphone off"), opening: t("Starting…"), on: t("Listening") };
    const keys = { toggle: keyLabel("toggle"), hold: keyLabel("hold") };
    toggle.ariaPressed = String(microphone.state === "on");
    meter.value = microphone.level;
    detail.className = problem ? "warning" : "";
    setText(state, instead.state || states[microphone.state]);
    setText(
      detail,
      problem || instead.hint || t("{toggle} switches it on and off. Hold {hold} to talk.", keys),
    );
  }

  update();
  const readout = h(
    "div",
    "readout",
    h("div", "row", state, meter, deviceList(microphone)),
    detail,
  );
  return { element: h("div", "listening", toggle, readout), update };
}

/** @param {Microphone} microphone */
function microphoneProblem({ problem }) {
  return {
    "": "",
    clipped: t("The microphone is too loud. Turn it down, or move it away."),
    silent: t("The microphone gives no sound. Is it muted, or is it the wrong one?"),
    denied: t("The browser may not use the microphone. Allow it in the address bar."),
    missing: t("The microphone cannot be opened. Plug it in, or choose another."),
    unplugged: t("The microphone was unplugged."),
  }[problem];
}

/**
 * A list of the microphones, which is brought up to date as the user reaches for it.
 * @param {Microphone} microphone
 */
function deviceList(microphone) {
  const element = h("select", { ariaLabel: t("Microphone"), className: "devices" });
  let shown = "";
  async function refresh() {
    const devices = await Microphone.devices();
    const chosen = Microphone.deviceId;
    const isGone = chosen !== "" && !devices.some((device) => device.deviceId === chosen);
    const state = JSON.stringify([devices, chosen]);
    if (state === shown) {
      return;
    }
    shown = state;
    fill(
      element,
      h("option", { value: "" }, t("Default microphone")),
      ...devices.map((device) => h("option", { value: device.deviceId }, device.label)),
      isGone && h("option", { value: chosen }, t("Last used microphone")),
    );
    element.value = chosen;
  }
  element.onchange = () => attempt(() => microphone.choose(element.value));
  element.onfocus = element.onpointerenter = refresh;
  refresh();
  return element;
}
