import { t } from "../ui/i18n";

/** The name by which the server knows a bot. */
export const botName = (level: string, character?: string) =>
  character ? `${level}:${character}` : level;

/** A bot's character in words, if it has one. */
export function characterOf(bot?: string | null) {
  const character = bot?.split(":")[1];
  return character && t(`bot-character-${character}`);
}

/** Its level and its character, in words. */
export function botLabel(bot: string) {
  const level = t("bot-label", { level: t(`bot-${bot.split(":")[0]}`) });
  return [level, characterOf(bot)].filter(Boolean).join(", ");
}

/** So many `normal` bots, with characters drawn at random. None repeats until all are dealt. */
export function dealBots(count: number, characters: string[]) {
  const left: string[] = [];
  return Array.from({ length: count }, () => {
    if (!left.length) left.push(...characters);
    return botName("normal", left.splice(Math.floor(Math.random() * left.length), 1)[0]);
  });
}
