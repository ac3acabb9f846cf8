import type { Mention } from "./reading";

const STORED = /\[\[([a-z]+:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\|[^[\]\n]*)?\]\]/g;
const SHOWN = /\[\[([^[\]|\n]+)(\|[^[\]\n]*)?\]\]/g;
const UNNAMED = "…";

/** The names in brackets that are not links yet. */
export function typedNames(stored: string) {
  return [...stored.replace(STORED, " ").matchAll(SHOWN)].map(([, name = ""]) => name);
}

/** The names that a writer sees in place of the ids in a text's links. No two links share a face. */
export class Faces {
  private faces = new Map<string, string>();
  private named = new Set<string>();
  private guesses: string[];

  /** A name that was in brackets before the writer began may be a guess at a secret, and must not link. */
  constructor(saved = "") {
    this.guesses = typedNames(saved);
  }

  shown(stored: string) {
    return stored.replace(STORED, (_, key: string, label = "") => {
      return `[[${this.faces.get(key) ?? this.give(key, UNNAMED)}${label}]]`;
    });
  }

  /** A name that was only typed is left for the server, which knows what it may link. */
  stored(shown: string) {
    const keys = new Map([...this.faces].map(([key, face]) => [face, key]));
    return shown.replace(SHOWN, (_, face: string, label = "") => `[[${keys.get(face) ?? face}${label}]]`);
  }

  unnamed(stored: string) {
    return [...stored.matchAll(STORED)].map(([, key = ""]) => key).filter((key) => !this.named.has(key));
  }

  /** Gives its face. */
  learn({ kind, id, name, secret }: Mention) {
    const key = `${kind}:${id}`;
    const known = this.named.has(key) ? this.faces.get(key) : undefined;
    this.named.add(key);
    return (
      known ?? this.give(key, name.replace(/[[\]|\s]+/g, " ").trim() || UNNAMED, secret ? this.guesses : [])
    );
  }

  private give(key: string, name: string, avoiding: string[] = []) {
    const taken = new Set([...this.faces.values(), ...avoiding]);
    let face = name;
    for (let number = 2; taken.has(face); number++) face = `${name} (${number})`;
    this.faces.set(key, face);
    return face;
  }
}
