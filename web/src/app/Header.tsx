import type { ComponentChildren } from "preact";

import { catalogueLink } from "../common/routes";

export function Header({ children }: { children?: ComponentChildren }) {
  return (
    <header>
      <a class="brand" href="#/" aria-label="Vedette: start">
        <img src="/icon.svg" alt="" />
        <span>Vedette</span>
      </a>
      {children ?? <span class="title" />}
      <a class="aux" href={catalogueLink()}>
        Catalogue
      </a>
    </header>
  );
}
