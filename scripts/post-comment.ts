import { readFileSync } from "node:fs";
import { messageOf } from "../harness/util/errors.ts";
import { keepComment } from "./pull-request-comment.ts";

const setting = (name: string): string => process.env[name] ?? "";
const pull = {
  api: `${setting("GITHUB_API_URL")}/repos/${setting("GITHUB_REPOSITORY")}`,
  number: setting("PULL_REQUEST"),
  token: setting("GITHUB_TOKEN"),
};
const text = readFileSync(setting("COMMENT_FILE"), "utf8");
// A fork's token cannot comment. That must not change the verdict.
console.log(
  await keepComment(pull, setting("NAME"), setting("COMMIT"), text).catch(
    (error: unknown) => `::warning::No comment was posted: ${messageOf(error)}. The job's summary has its text.`,
  ),
);
