/** A day and time in the reader's own zone. */
export function moment(iso: string) {
  return new Date(iso).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
