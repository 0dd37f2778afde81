import type { Ref } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** One of the service's pages, without its scripts, which the app's security policy forbids. */
function parsePage(html: string): Document {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const element of page.querySelectorAll("script, meta[http-equiv], link")) element.remove();
  return page;
}

const CARD_STYLE = `
  :host { display: grid; gap: 12px; justify-content: center; color: var(--ink); }
  .card.card { zoom: 1.12; outline: none; border-radius: 3mm; box-shadow: var(--shadow); }`;

/** The cards of a page of cards, drawn in place by the page's own styles. */
export function Cards({ html }: { html: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const [page, style] = [parsePage(html), document.createElement("style")];
    const css = [...page.querySelectorAll("style")].map((one) => one.textContent).join("\n");
    style.textContent = css.replaceAll(":root", ":host") + CARD_STYLE;
    root?.replaceChildren(style, ...page.querySelectorAll(".card"));
  }, [html]);
  return <div ref={host} class="cards" />;
}

export function PageFrame(props: { html: string; title: string; frame: Ref<HTMLIFrameElement> }) {
  const source = useMemo(
    () => `<!doctype html>${parsePage(props.html).documentElement.outerHTML}`,
    [props.html],
  );
  return (
    <iframe
      ref={props.frame}
      class="page-frame"
      title={props.title}
      sandbox="allow-same-origin allow-modals"
      srcdoc={source}
      onLoad={({ currentTarget: { contentDocument: page } }) => {
        // A link within the page would otherwise load the app in the frame.
        page?.addEventListener("click", (event) => {
          const target = (event.target as Element).closest("a")?.getAttribute("href");
          if (!target) return;
          event.preventDefault();
          page.getElementById(target.slice(1))?.scrollIntoView();
        });
      }}
    />
  );
}
