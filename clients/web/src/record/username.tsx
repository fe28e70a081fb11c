/** A username, which leads to its public profile. */
export function Username({ username }: { username: string }) {
  return (
    <a href={`#/profile/${encodeURIComponent(username)}`}>
      <bdi>{username}</bdi>
    </a>
  );
}
