import type { JSX } from "preact";
import { encode } from "uqr";
import { copyLink, LinkField } from "../parts/LinkField";
import { t } from "../words";

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("QR code")}>
      <path d={modules.join("")} />
    </svg>
  );
}

/** A part of this page, to copy or to scan. */
export function Link({ to }: { to: string }): JSX.Element {
  const link = new URL(`#${to}`, location.href).href;
  const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  return (
    <div class="link">
      <QrCode text={link} />
      <div class="row">
        <LinkField link={link} />
        <button onClick={() => void copyLink(link)}>{t("Copy")}</button>
      </div>
      {isLocal && (
        <small>
          {t(
            "This link works only on this computer. For other devices, start the server with {flag}, and open this page at the computer's network address.",
            { flag: `--listen 0.0.0.0:${location.port || 80}` },
          )}
        </small>
      )}
    </div>
  );
}
