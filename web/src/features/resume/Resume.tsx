import { formatAgo, t } from "@/i18n";
import { attemptPath, listAttempts, useLoad } from "@/net";
import { GameRow, games } from "@/shell";
import { Icon, Section } from "@/ui";

async function openGames() {
  const begun = (await listAttempts()).filter((attempt) => attempt.hasMoves && !attempt.daily);
  const found = await Promise.all(
    games.map(async (game) => {
      const latest = begun.find((attempt) => attempt.game === game.id);
      const own =
        latest && !latest.finished ? { href: attemptPath(latest), playedAt: latest.playedAt } : null;
      const open = (await game.resume?.()) ?? own;
      return open ? [{ game, ...open }] : [];
    }),
  );
  return found.flat().sort((a, b) => b.playedAt - a.playedAt);
}

export default function Resume() {
  const { data } = useLoad(openGames, []);
  if (!data?.length) return null;
  return (
    <Section title={t("resume.title")} icon="play">
      <ul class="game-rows">
        {data.map(({ game, href, playedAt }) => (
          <GameRow key={game.id} game={game} href={href} note={formatAgo(playedAt)}>
            <Icon name="chevronRight" />
          </GameRow>
        ))}
      </ul>
    </Section>
  );
}
