/** A day and time in the reader's own zone, which it names, since friends may be in different ones. */
export function when(iso: string) {
  const time = new Date(iso);
  return time.toLocaleString([], {
    year: time.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

export function calendarFile(campaign: string) {
  return `/api/v1/campaigns/${campaign}/next-session.ics`;
}
