import { t } from "../language";
import "./TabBar.css";
import { Icon, type IconName } from "../art/Icon";
import { path } from "../router";

export interface Tab {
  href: string;
  label: string;
  icon: IconName;
  /** How many things await the player there. */
  count?: number;
}

export function TabBar({ tabs }: { tabs: readonly Tab[] }) {
  const isCurrent = (href: string) => `${path.value}/`.startsWith(`${href}/`);
  return (
    <nav class="tab-bar" aria-label={t`Main`}>
      {tabs.map(({ href, label, icon, count }) => (
        <a key={href} href={href} aria-current={isCurrent(href) ? "page" : undefined}>
          <Icon name={icon} size={24} />
          {label}
          {Boolean(count) && (
            <span class="tab-count">
              <span aria-hidden="true">{count}</span>
              <span class="visually-hidden"> {t`${count} waiting`}</span>
            </span>
          )}
        </a>
      ))}
    </nav>
  );
}
