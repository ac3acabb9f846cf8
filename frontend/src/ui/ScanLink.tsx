import { rich, t } from "../language";
import "./ScanLink.css";
import type { ComponentChildren } from "preact";
import { Copyable } from "./Copyable";

interface Props {
  url: string;
  /** The address of its QR code. */
  qr: string;
  children?: ComponentChildren;
}

export function ScanLink({ url, qr, children }: Props) {
  const host = new URL(url).hostname;
  return (
    <>
      {/^(localhost|127(\.\d+){3}|\[::1\])$/.test(host) && (
        <p class="scan-warning small" role="note">
          {rich`${<strong>{t`This link works only on this computer.`}</strong>} To let phones in, connect to the Wi-Fi and start Fablekeep without ${<code>--host</code>}.`}
        </p>
      )}
      <img class="scan-code" src={qr} alt={t`QR code for the link`} width="320" height="320" />
      {children}
      <Copyable text={url} what="link" />
      <details class="small">
        <summary>{t`A phone cannot connect?`}</summary>
        <ul class="stack tight">
          <li>
            {t`It must be able to reach ${host}. At home, that means the same Wi-Fi, with any VPN off.`}
          </li>
          <li>{t`Guest and café networks keep devices apart. A phone's hotspot does not.`}</li>
          <li>{t`Allow Fablekeep, or Python, through the firewall of the computer that runs it.`}</li>
        </ul>
      </details>
    </>
  );
}
