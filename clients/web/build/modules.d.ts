// What the build makes, for the source to import.

declare module "virtual:messages" {
  export type Messages = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
  export const english: Messages;
  /** By language, English too. Any other is a request. What a language lacks is in English. */
  export const catalogues: Record<string, (withGroups: boolean) => Promise<Messages>>;
}

/** The logo's address, relative to the page. */
declare const LOGO_URL: string;

declare module "*.css";
