// Foot pedals and dictation microphones that are no keyboards, read through WebHID. They work while
// another window has the focus. No device is known by name: a button is a bit of an input report.

/**
 * The bits that differ between two reports.
 * @param {Uint8Array} before
 * @param {Uint8Array} after
 * @returns {{bit: number, down: boolean}[]}
 */
export function changedBits(before, after) {
  return Array.from({ length: 8 * after.length }, (_, bit) => bit)
    .filter((bit) => isSet(before, bit) !== isSet(after, bit))
    .map((bit) => ({ bit, down: isSet(after, bit) }));
}

/**
 * @param {Uint8Array} bytes
 * @param {number} bit
 */
function isSet(bytes, bit) {
  return ((bytes[bit >> 3] >> (bit & 7)) & 1) === 1;
}

/**
 * Listens to the devices that the user has allowed.
 * @param {(key: string, down: boolean) => void} listener
 */
export async function listenToDevices(listener) {
  for (const device of (await navigator.hid?.getDevices()) ?? []) {
    /** @type {Map<number, Uint8Array>} */
    const latest = new Map();
    device.oninputreport = ({ reportId, data }) => {
      const report = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
      for (const { bit, down } of changedBits(latest.get(reportId) ?? new Uint8Array(), report)) {
        listener(["HID", device.vendorId, device.productId, reportId, bit].join(":"), down);
      }
      latest.set(reportId, report);
    };
    if (!device.opened) {
      await device.open();
    }
  }
}
