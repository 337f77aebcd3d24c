// What a page says of itself to programs: JSON-LD, microdata, RDFa Lite and meta tags.
import {
  attribute,
  findAll,
  firstElement,
  localName,
  nextElement,
  rootElement,
  squeeze,
  textContent,
} from "../dom/nodes";
import type { WireDeclared, WireThing } from "../wire";

/** Other meta tags hold tokens and the ids of trackers. */
const DESCRIBING_META =
  /^(?:(?:og|article|product|book|profile|music|video|place|business):|(?:description|author|keywords|twitter:(?:title|description|image))$)/i;
const LONGEST_VALUE = 5000;
const LONGEST_SCRIPT = 1_000_000;
const MOST_LEVELS = 200;

interface Syntax {
  readonly scope: string;
  readonly type: string;
  readonly property: string;
}

const MICRODATA: Syntax = { scope: "itemscope", type: "itemtype", property: "itemprop" };
const RDFA: Syntax = { scope: "typeof", type: "typeof", property: "property" };

export function declaredIn(document: Document): WireDeclared {
  const meta = [...findAll(document, "meta[content]")].flatMap((each): [string, string][] => {
    const key = attribute(each, "property") ?? attribute(each, "name") ?? "";
    return DESCRIBING_META.test(key) ? [[key.toLowerCase(), written(attribute(each, "content"))]] : [];
  });
  const scripts = [...findAll(document, 'script[type="application/ld+json" i]')];
  return {
    language: attribute(rootElement(document) as Element, "lang") ?? "",
    meta,
    jsonLd: scripts.map((each) => (textContent(each) ?? "").slice(0, LONGEST_SCRIPT)),
    microdata: thingsIn(document, MICRODATA),
    rdfa: thingsIn(document, RDFA),
  };
}

function thingsIn(document: Document, syntax: Syntax): WireThing[] {
  const nested = new Set<Element>();
  const things: WireThing[] = [];
  for (const scope of findAll(document, `[${syntax.scope}]`)) {
    if (!nested.has(scope)) things.push(thingAt(scope, syntax, nested, 0));
  }
  return things;
}

function thingAt(scope: Element, syntax: Syntax, nested: Set<Element>, depth: number): WireThing {
  const properties: WireThing[1] = [];
  const visit = (parent: Element, level: number) => {
    for (let child = firstElement(parent); child && level < MOST_LEVELS; child = nextElement(child)) {
      const names = attribute(child, syntax.property)?.match(/\S+/g);
      const isScope = attribute(child, syntax.scope) !== null;
      if (names && isScope) nested.add(child);
      const value = names && (isScope ? thingAt(child, syntax, nested, level + 1) : propertyValue(child));
      for (const name of names ?? []) properties.push([name, value ?? ""]);
      if (!isScope) visit(child, level + 1);
    }
  };
  visit(scope, depth);
  return [attribute(scope, syntax.type) ?? "", properties];
}

/** https://html.spec.whatwg.org/multipage/microdata.html#values */
function propertyValue(element: Element): string {
  const name = localName(element);
  const address = /^(a|area|link)$/.test(name) ? "href" : /^(img|audio|video|source|iframe)$/.test(name) ? "src" : "";
  const own = address
    ? attribute(element, address) && String((element as unknown as Record<string, unknown>)[address])
    : attribute(element, /^(data|meter)$/.test(name) ? "value" : "datetime");
  return written(attribute(element, "content") ?? own ?? attribute(element, "resource") ?? textContent(element));
}

const written = (text: string | null) => squeeze(text?.slice(0, 4 * LONGEST_VALUE)).slice(0, LONGEST_VALUE);
