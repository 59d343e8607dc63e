/** A shorter piece of base64 would turn up by chance. */
const MIN_BASE64_LENGTH = 6;
/** A longer text is a file, and is not found in a URL or deep inside quotes. */
const MAX_QUOTED_LENGTH = 4096;
/** What each writer of URLs leaves alone: Go in a query, a segment, a login and a path; then JavaScript's two. */
const KEPT_IN_URLS = ["", "$&+=:@", "$&+,;=", "$&+,/:;=@", "!*'()", "!*'();/?:@&=+$,#"];
const GO_ESCAPES: Record<string, string> = {
  "\x07": "a",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\v": "v",
};

/** The ways in which Kubernetes, Helm, Sveltos and their logs spell a text, the text itself first. */
export function encodingsOf(text: string): string[] {
  const encoded = base64Forms(text);
  if (/^[\w.~-]*$/.test(text)) return [...new Set([text, ...encoded, ...floatForms(text)])];
  if (text.length > MAX_QUOTED_LENGTH) return [text, ...quotedForms(text), ...encoded];
  const once = [...new Set([...quotedForms(text), text.replaceAll("'", "''")])];
  // A log quotes an error that quotes JSON.
  const twice = [...new Set(once.flatMap(quotedForms))];
  const forms = [text, ...once, ...twice, ...twice.map(goQuoted), ...urlForms(text)];
  return [...new Set([...forms, ...encoded, ...once.flatMap(base64Forms)])];
}

function quotedForms(text: string): string[] {
  const json = JSON.stringify(text).slice(1, -1);
  return [json, json.replace(/[<>&\u2028\u2029]/g, (found) => `\\u${hexOf(found, 4)}`), goQuoted(text)];
}

/** As `%q` writes it. */
function goQuoted(text: string): string {
  return text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (found) => {
    if (found === '"' || found === "\\" || GO_ESCAPES[found]) return `\\${GO_ESCAPES[found] ?? found}`;
    if (found < "\x80") return `\\x${hexOf(found, 2)}`;
    return found.length === 1 ? `\\u${hexOf(found, 4)}` : `\\U${hexOf(found, 8)}`;
  });
}

function urlForms(text: string): string[] {
  const percent = (found: string): string => Buffer.from(found).toString("hex").toUpperCase().replace(/../g, "%$&");
  const forms = KEPT_IN_URLS.map((kept) =>
    text.replace(/[^\w.~-]/gu, (found) => (kept.includes(found) ? found : percent(found))),
  );
  return [...forms, ...forms.map((form) => form.replaceAll("%20", "+"))];
}

/** Alone, and inside a longer text: at each of three offsets, the characters that its neighbours do not affect. */
function base64Forms(text: string): string[] {
  const bytes = Buffer.from(text);
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString("base64")
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const forms = [bytes.toString("base64"), ...inside.filter(({ length }) => length >= MIN_BASE64_LENGTH)];
  const forUrls = forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"));
  return [...forms, ...forUrls, ...forms.map(encodeURIComponent)];
}

/** Helm reads each number as a float, and Go prints a large one as 8.30174926e+08. */
function floatForms(text: string): string[] {
  if (!/^[1-9]\d{6,}$/.test(text)) return [];
  const float = Number(text)
    .toExponential()
    .replace(/\+(\d)$/, "+0$1");
  return [float, ...base64Forms(float)];
}

function hexOf(character: string, digits: number): string {
  return (character.codePointAt(0) ?? 0).toString(16).padStart(digits, "0");
}
