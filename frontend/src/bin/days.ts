import { plural, t } from "../language";

export const DAYS = 30;

export function daysLeft(days: number) {
  return days === 1 ? t`Last day` : plural(days, "{0} day left", "{0} days left");
}
