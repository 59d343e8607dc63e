export interface PullRequest {
  /** The repository's, as in `https://api.github.com/repos/OWNER/NAME`. */
  api: string;
  number: string;
  token: string;
}

interface Comment {
  id: number;
  body?: string;
  user?: { login: string; type: string } | null;
}

const PAGE = 100;

/** Edits the comment that an earlier run of this name left, or else adds one. */
export async function keepComment(pull: PullRequest, name: string, commit: string, text: string): Promise<string> {
  const call = async <Answer>(method: string, url: string, body?: object): Promise<Answer> => {
    const headers = { authorization: `Bearer ${pull.token}`, accept: "application/vnd.github+json" };
    const response = await fetch(url, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    if (!response.ok) throw new Error(`GitHub answered ${response.status} to ${method} ${new URL(url).pathname}`);
    return (await response.json()) as Answer;
  };
  const { head } = await call<{ head: { sha: string } }>("GET", `${pull.api}/pulls/${pull.number}`);
  if (head.sha !== commit) return "The pull request has a newer commit, so its comment is left alone.";

  // A workflow's own token has no user, and comments as a bot.
  const own = await call<{ login: string }>("GET", pull.api.replace(/\/repos\/.*/, "/user")).catch(() => undefined);
  const marker = `<!-- fleetproof check ${encodeURIComponent(name)} -->`;
  const isOwn = ({ body, user }: Comment): boolean =>
    body?.startsWith(marker) === true && (own ? user?.login === own.login : user?.type === "Bot");
  const comments = `${pull.api}/issues/${pull.number}/comments`;
  const body = { body: `${marker}\n${text}\nFor ${commit}.\n` };
  for (let page = 1; ; page++) {
    const listed = await call<Comment[]>("GET", `${comments}?per_page=${PAGE}&page=${page}`);
    const earlier = listed.find(isOwn);
    if (earlier)
      return call("PATCH", `${pull.api}/issues/comments/${earlier.id}`, body).then(() => "Updated the comment.");
    if (listed.length < PAGE) return call("POST", comments, body).then(() => "Added a comment.");
  }
}
