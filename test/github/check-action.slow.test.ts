import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../harness/util/package-root.ts";
import { repository, write } from "../support/repository.ts";
import { tempFolder } from "../support/temp.ts";

const BOT = { login: "github-actions[bot]", type: "Bot" };

/** The part of GitHub's REST API that a workflow's token sees of one pull request. */
async function mockGitHub() {
  const state = { head: "abc", mayWrite: true, comments: [] as { id: number; body: string; user: object }[] };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://mock");
    const route = `${request.method} ${pathname.replace("/repos/team/fleet", "")}`;
    const answer = (status: number, body: unknown = {}) => response.writeHead(status).end(JSON.stringify(body));
    if (request.headers.authorization !== "Bearer token") return answer(401);
    if (route === "GET /pulls/7") return answer(200, { head: { sha: state.head } });
    const [size, page] = ["per_page", "page"].map((name) => Number(searchParams.get(name))) as [number, number];
    if (route === "GET /issues/7/comments") return answer(200, state.comments.slice((page - 1) * size, page * size));
    if (route === "GET /user" || !state.mayWrite) return answer(403);
    const { body } = (await json(request)) as { body: string };
    if (route === "POST /issues/7/comments")
      return answer(201, state.comments.push({ id: state.comments.length, body, user: BOT }));
    const edited = state.comments.find(({ id }) => route === `PATCH /issues/comments/${id}`);
    return edited ? answer(200, Object.assign(edited, { body })) : answer(404);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const post = async (text: string, more = {}) => {
    const folder = tempFolder();
    write(folder, { "comment.md": text });
    const env = {
      GITHUB_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      ...{ GITHUB_REPOSITORY: "team/fleet", GITHUB_TOKEN: "token", PULL_REQUEST: "7", COMMIT: "abc", NAME: "check" },
      ...{ COMMENT_FILE: join(folder, "comment.md"), ...more },
    };
    return (
      await execa(process.execPath, ["--import", "tsx", "scripts/post-comment.ts"], { cwd: packagePath(""), env })
    ).stdout;
  };
  return { state, post };
}

test("each check keeps one comment, however many others there are, and edits nobody else's", async () => {
  const { state, post } = await mockGitHub();
  const copied = "<!-- fleetproof check check -->\ncopied";
  state.comments.push(
    ...Array.from({ length: 130 }, (_, id) => ({ id, body: copied, user: { login: "user", type: "User" } })),
  );
  await post("pass");
  await post("other", { NAME: "staging" });
  await post("fail");
  expect(state.comments.slice(0, 130).every(({ body }) => body === copied)).toBe(true);
  expect(state.comments.slice(130).map(({ body }) => body.split("\n")[1])).toEqual(["fail", "other"]);
});

test("an overtaken run, or a token that may not write, posts nothing and fails nothing", async () => {
  const { state, post } = await mockGitHub();
  expect(await post("pass", { COMMIT: "older" })).toContain("newer commit");
  state.mayWrite = false;
  expect(await post("pass")).toMatch(/^::warning::.*403/);
  expect(state.comments).toEqual([]);
});

test.each([
  ["HEAD", "0", "touches nothing"],
  ["nowhere", "2", "no verdict"],
])("the check step leaves a comment and a status for the base %s", async (BASE, status, words) => {
  const out = tempFolder();
  const cwd = repository({ "my profiles/README.md": "a" }, { "my profiles/README.md": "b" });
  const files = { OUT: out, GITHUB_OUTPUT: join(out, "output"), GITHUB_STEP_SUMMARY: join(out, "summary") };
  const env = { ...files, BASE, ROOT: packagePath(""), ARGUMENTS: " my profiles\n\n--timeout\n90s\n" };
  await execa(packagePath(".github/actions/check/check.sh"), { cwd, env });
  expect(readFileSync(files.GITHUB_OUTPUT, "utf8")).toContain(`status=${status}\n`);
  expect(readFileSync(join(out, "comment.md"), "utf8")).toContain(words);
});
