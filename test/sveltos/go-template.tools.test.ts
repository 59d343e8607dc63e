import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { evaluateTemplate } from "../../harness/sveltos/go-template.ts";
import { folderWith } from "../files/scratch.ts";
import { programPath } from "../support/programs.ts";

const Values = { labels: { env: "prod", "app/tier": "Gold", none: "" }, list: ["a", "b"], on: true, off: false };
const TEMPLATES = [
  "a-{{ .Values.labels.env }}-{{ $.Values.on }}",
  'a {{- index .Values.labels "app/tier" | lower -}} \n b',
  "{{ index .Values.list 1 }}{{/* why */}}{{ index .Values `labels` `env` | upper }}",
  '{{$v := index .Values.labels "env" }}{{if eq $v "prod"}}1.0.0\n{{else}}2.0.0\n{{end}}',
  '{{ if eq .Values.labels.env "a" "b" }}x{{ else if ne .Values.labels.env "prod" }}y{{ else }}z{{ end }}!',
  "{{ if .Values.off }}{{ if .Values.on }}{{ .Values.no.such }}{{ else }}b{{ end }}{{ else if .Values.on }}c{{ end }}",
  '{{ if index .Values.labels "absent" }}x{{ end }}{{ eq (index .Values.labels "absent") "a" }}',
  '{{ index .Values.labels "absent" | default "d" }}{{ default "e" .Values.labels.none }}{{ default "f" "g" }}',
  "{{ with .Values.labels }}{{ .env }}{{ end }}{{ with .Values.labels.none }}{{ . }}{{ else }}-{{ end }}",
  '{{ $v := "a" }}{{ if true }}{{ $v = "b" }}{{ end }}{{ $v }}{{ if true }}{{ $v := "c" }}{{ end }}{{ $v }}',
  '{{ and .Values.on "x" }}{{ or .Values.labels.none "y" }}{{ not .Values.off }}{{ and "" "z" }}',
  '{{ printf "%s-%v" .Values.labels.env "b" | trunc 5 | trimSuffix "-" }}{{ trunc -2 "abc" }}',
  '{{ trimPrefix "v" "v1.2" | replace "." "$&" }}{{ trim " a " }}{{ trimSuffix "" "b" }}{{ toString 12 }}',
  '{{ hasKey .Values.labels "none" }}{{ hasKey .Values.labels "x" }}{{ get .Values.labels "x" }}',
  '{{ ternary "a" "b" (contains "ro" .Values.labels.env) }}{{ hasPrefix "r" "pr" }}{{ hasSuffix "r" "pr" }}',
  '{{ (index .Values "labels").env }}{{ "a\\"|(b" }}',
];

test("a short template gives what Go and Sprig give, in Helm", async () => {
  const chart = folderWith({
    "Chart.yaml": "apiVersion: v2\nname: t\nversion: 1.0.0\n",
    "values.yaml": JSON.stringify({ ...Values, templates: TEMPLATES }),
    "templates/all.yaml": "given:{{ range .Values.templates }}\n- {{ tpl . $ | toJson }}{{ end }}\n",
  });
  const { stdout } = await execa(await programPath("helm"), ["template", chart]);
  expect(TEMPLATES.map((template) => evaluateTemplate(template, { Values }))).toEqual(parse(stdout).given);
});

test.each([
  "{{ .Values.labels.absent }}",
  '{{ index .Values.labels "absent" }}',
  '{{ index .Values "uid" | default "a" }}',
  '{{ index .Values.labels "projectsveltos.io/k8s-version" | default "a" }}',
  "{{ range .Values.list }}{{ . }}{{ end }}",
  "{{ if false }}{{ range .Values.list }}{{ end }}a{{ end }}",
  "{{ randAlpha 3 }}",
  "{{ .Values.list }}",
  '{{ eq "1" 1 }}',
  '{{ printf "%05d" 1 }}',
  "{{ if true }}a",
  "a{{ end }}",
  "{{ (.Values.on }}",
  "{{ lower }}",
  "{{ constructor 1 }}",
])("%s is not guessed at", (template) => expect(evaluateTemplate(template, { Values })).toBeUndefined());
