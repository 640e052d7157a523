import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { useServerInfo } from "../../net/api";
import { t } from "../../ui/i18n";
import { base } from "../../ui/router";
import { toast } from "../../ui/Toast";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

/** An address within Remiza as other devices reach it, once the server has said how. */
export function usePublicLink(to: string) {
  const server = useServerInfo();
  return server && new URL(to, server.public_url ?? base);
}

/** Drawn here, since a seat's link is a secret that no server log should hold. */
export function QrCode({ link }: { link: URL }) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link.href, { border: 3, ecc: "M" });
    const cells = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: cells.join("") };
  }, [link.href]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share-qr")}>
      <path d={path} />
    </svg>
  );
}

/** A link with a button that copies it. */
export function LinkField({ link, label }: { link: URL; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const copy = () => {
    input.current?.select();
    // navigator.clipboard is missing on plain HTTP.
    if (document.execCommand("copy")) toast(t("lobby-copied"));
  };
  return (
    <>
      <div class="link">
        <input ref={input} readOnly value={link.href} aria-label={label} />
        <button type="button" onClick={copy}>
          {t("lobby-copy")}
        </button>
      </div>
      <LoopbackHint link={link} />
    </>
  );
}

/** Warns that no other device can open a link to this machine's own address. */
export function LoopbackHint({ link }: { link: URL }) {
  return LOOPBACK.test(link.hostname) ? (
    <small class="with-flags">{t("lobby-loopback")}</small>
  ) : null;
}

/** The two ways to join from across a room. */
export function CodeAndQr({ code, link }: { code: string; link: URL }) {
  return (
    <div class="code-and-qr">
      <div>
        <h2>{t("lobby-code")}</h2>
        <p class="code">{code}</p>
        <small>{t("share-scan", { address: link.href.replace(/^.*\/\/|\/t\/\w+$/g, "") })}</small>
      </div>
      <QrCode link={link} />
    </div>
  );
}

/** Every way to bring somebody to a table, a TV included. */
export function Invitation({ code }: { code: string }) {
  const link = usePublicLink(`t/${code}`);
  if (!link) return null;
  return (
    <section class="panel pinned invitation">
      <CodeAndQr code={code} link={link} />
      <LinkField link={link} label={t("lobby-link")} />
      <a class="button" href={new URL(`tv/${code}`, base).href} target="_blank" rel="noopener">
        {t("share-tv")}
      </a>
    </section>
  );
}
