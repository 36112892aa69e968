// The server's HTTP API, as docs/api.md describes it.

/** What the server refused, or "offline" if it did not answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, message: string, report?: StoredReport, findings?: Finding[]}} body
   */
  constructor(status, body) {
    super(body.message);
    this.status = status;
    this.code = body.error;
    this.report = body.report;
    this.findings = body.findings;
  }
}

/** @type {() => Promise<unknown>} */
let signInAgain = () => Promise.reject(new Refusal(401, { error: "no-credential", message: "" }));

/** @param {() => Promise<unknown>} action runs when the session has ended; the call is then repeated */
export function onSignedOut(action) {
  signInAgain = action;
}

/**
 * @param {string} method
 * @param {string} path below api/
 * @param {object} [body] sent as JSON, unless it is a file or a form
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function request(method, path, body, options = {}) {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const response = await fetch(`api/${path}`, {
    ...options,
    method,
    headers: { ...options.headers, ...(isJson && { "Content-Type": "application/json" }) },
    body: isJson ? JSON.stringify(body) : /** @type {BodyInit | undefined} */ (body),
  }).catch((error) => {
    throw new Refusal(0, { error: "offline", message: error.message });
  });
  if (response.ok) {
    return response;
  }
  if (response.status === 401 && !(method === "POST" && path === "session")) {
    await signInAgain();
    return request(method, path, body, options);
  }
  // A proxy in front of a stopped server answers with a page of its own.
  const unreadable = { error: "offline", message: response.statusText };
  throw new Refusal(response.status, await response.json().catch(() => unreadable));
}

/**
 * @param {Parameters<typeof request>} call
 * @returns {Promise<any>}
 */
async function json(...call) {
  const text = await (await request(...call)).text();
  return text ? JSON.parse(text) : undefined;
}

export const api = {
  /** @param {string} path */
  get: (path) => json("GET", path),
  /**
   * Asks without counting as activity, so that an unattended page still locks.
   * @param {string} path
   * @param {object} [body] makes it a POST
   */
  poll: (path, body) =>
    json(body ? "POST" : "GET", path, body, { headers: { "Dikte-Background": "1" } }),
  /**
   * @param {string} path
   * @param {object} [body]
   */
  post: (path, body) => json("POST", path, body),
  /**
   * @param {string} path
   * @param {object} body
   * @param {RequestInit} [options]
   */
  put: (path, body, options) => json("PUT", path, body, options),
  /** @param {string} path */
  delete: (path) => json("DELETE", path),
};

/** @param {string} report */
export function liveSocket(report) {
  const address = new URL(`api/reports/${report}/live`, document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}
