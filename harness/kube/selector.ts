import type { Json } from "../util/json.ts";

export type Labels = Record<string, string>;
export type Requirement = { key: string; operator: string; values?: string[] };
export type LabelSelector = { matchLabels?: Labels; matchExpressions?: Requirement[] };

export function matchesSelector(labels: Labels | undefined, selector: LabelSelector): boolean {
  return requirementsOf(selector).every((requirement) => meets(labels ?? {}, requirement));
}

export function requirementsOf(selector: Json | undefined): Requirement[] {
  const { matchLabels, matchExpressions } = (selector ?? {}) as LabelSelector;
  const equalities = Object.entries(matchLabels ?? {}).map(([key, value]) => ({
    key,
    operator: "In",
    values: [value],
  }));
  return [...equalities, ...(matchExpressions ?? [])];
}

function meets(labels: Labels, { key, operator, values = [] }: Requirement): boolean {
  const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
  switch (operator) {
    case "In":
      return value !== undefined && values.includes(value);
    case "NotIn":
      return value === undefined || !values.includes(value);
    case "Exists":
      return value !== undefined;
    case "DoesNotExist":
      return value === undefined;
    case "Gt":
      return Number(value) > Number(values[0]);
    case "Lt":
      return Number(value) < Number(values[0]);
    default:
      throw new Error(`${JSON.stringify(operator)} is not a selector operator`);
  }
}

const TERM = /^(!)?\s*([\w./-]+)(?:\s*(==|=|!=|>|<)\s*([\w.-]*)|\s+(in|notin)\s*\(([^()]*)\))?$/;
const OPERATORS: Labels = { "=": "In", "==": "In", "!=": "NotIn", ">": "Gt", "<": "Lt", in: "In", notin: "NotIn" };

/** Reads the text form, as in `tier=web,env in (a, b),!legacy`. */
export function parseSelector(text: string): LabelSelector {
  const terms = text.trim() === "" ? [] : text.split(/,(?![^(]*\))/);
  const matchExpressions = terms.map((term): Requirement => {
    const [, not, key, sign, value, word, list] = TERM.exec(term.trim()) ?? [];
    const operator = OPERATORS[sign ?? word ?? ""];
    if (!key || (not && operator)) throw new Error(`${JSON.stringify(text)} is not a selector`);
    if (!operator) return { key, operator: not ? "DoesNotExist" : "Exists" };
    return { key, operator, values: (value ?? list ?? "").split(",").map((item) => item.trim()) };
  });
  return { matchExpressions };
}
