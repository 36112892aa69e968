// The types that the page's modules share. Those from the server follow docs/api.md and docs/live.md.

interface Span {
  start: number;
  end: number;
}

/** Puts `text` in place of a span. */
interface Edit extends Span {
  text: string;
}

interface Field extends Span {
  name: string;
  required: boolean;
  choices: string[];
  /** Whether it has been written in since the template was inserted. */
  changed?: boolean;
}

/** A word or phrase that came from speech. */
interface Word extends Span {
  take: string;
  segment?: number;
  startMillis: number;
  endMillis: number;
  confidence: number;
  /** Whether it is likely to be edited. Other programs may give only a confidence. */
  doubtful?: boolean;
  spoken?: string;
  /** Whether the user has said that it is right. */
  kept?: boolean;
  alternatives: { text: string }[];
}

/** A change that can be taken back or made, by putting one of `options` in place of `text`. */
interface Note extends Span {
  kind: "repair" | "correction" | "suggestion";
  text: string;
  options: string[];
}

/** What the server thinks of a span. It is shown, but never saved. */
interface Hint extends Span {
  kind: "flag" | "sentence" | "finding";
  options: string[];
}

/** A report's text with its ranges, each list in the order of the text. Never changed in place. */
interface Doc {
  text: string;
  fields: Field[];
  words: Word[];
  notes: Note[];
}

/** Text to insert, with ranges that count from its own start. */
type Passage = Pick<Doc, "text"> & Partial<Doc>;

type ExamProperty =
  | "accession"
  | "patientId"
  | "patientName"
  | "birthDate"
  | "sex"
  | "description"
  | "code"
  | "indication"
  | "referrer"
  | "placerOrder"
  | "performedAt";

type Exam = Record<ExamProperty, string>;

type Status = "draft" | "preliminary" | "final";

interface ReportHead {
  id: string;
  revision: number;
  status: Status;
  language: string;
  addendumTo: string | null;
  addenda: string[];
  ordered: boolean;
  updatedAt: string;
  signedAt: string | null;
  signedBy: string | null;
  exam: Exam;
}

interface StoredReport extends ReportHead {
  document: Passage;
}

interface Order {
  exam: Exam;
  receivedAt: string;
  reportedBy: { name: string; status: Status }[];
}

interface Finding {
  kind: string;
  message: string;
  citations: Edit[];
}

interface Template {
  id: string;
  bundled: boolean;
  name: string;
  source: string;
  text: string;
  fields: Field[];
}

interface Session {
  name: string;
  displayName: string;
  hasPassword: boolean;
  languages: string[];
  limits: { uploadBytes: number; textLength: number; idleMinutes: number; audioDays: number };
}

type KeyAction =
  | "toggle"
  | "hold"
  | "nextField"
  | "previousField"
  | "template"
  | "nextDoubt"
  | "play"
  | "sign"
  | "help";

interface Settings {
  language: string;
  punctuation: string;
  replacements: { spoken: string; written: string }[];
  style: string;
  learn: boolean;
  keys: Partial<Record<KeyAction, string>>;
  page: { language?: string; theme?: string; textSize?: string };
}

/** One screen of the page. */
interface View {
  element: HTMLElement;
  title: string;
  /** Runs once the element is on the page. */
  shown?: () => void;
  /** Says whether the key was used. */
  onKey?: (action: KeyAction, down: boolean) => boolean;
  onDrop?: (file: File) => unknown;
  /** Whether closing the page now would lose something. */
  isUnsaved?: () => boolean;
  /** Tries to make it safe to leave. */
  settle?: () => Promise<unknown>;
  /** The session has ended, and the screen is hidden until the user is back. */
  onLock?: () => void;
  close?: () => void;
}

interface RunEdit {
  type: "final" | "settled";
  run: number;
  segment: number;
  at: number;
  was: string;
  text: string;
  caret: number;
  pieces: {
    at: number;
    text: string;
    segment: number;
    start: number;
    end: number;
    confidence: number;
    doubtful?: boolean;
    spoken: string;
    alternatives: { text: string }[];
  }[];
  repairs: { at: number; length: number; replaced: string; unrepaired: string }[];
}

interface VoiceCommand {
  type: "command";
  run: number;
  segment: number;
  command: string;
  words: string;
  text: string;
  spoken: string;
}

type SpeechMessage =
  | RunEdit
  | VoiceCommand
  | { type: "partial"; run: number; text: string }
  | { type: "skipped"; segment: number }
  | { type: "warning"; code: string };

type LiveMessage =
  | SpeechMessage
  | { type: "ready"; saved: number; window: number }
  | { type: "ack"; saved: number; heard: number }
  | { type: "done"; segments: number }
  | { type: "error"; code: string; message: string; retry: boolean };

// What TypeScript's DOM library lacks: the scope of an audio worklet, and WebHID.

declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

interface HidDevice {
  vendorId: number;
  productId: number;
  opened: boolean;
  open(): Promise<void>;
  oninputreport: ((event: { reportId: number; data: DataView }) => void) | null;
}

interface Navigator {
  hid?: {
    getDevices(): Promise<HidDevice[]>;
    requestDevice(options: { filters: [] }): Promise<HidDevice[]>;
    onconnect: (() => void) | null;
  };
}
