import { addWords } from "../../../ui/i18n";

export { Board } from "./Board";
export { Headlines } from "./Headlines";

export const loadPartyWords = () =>
  addWords({
    pl: () => import("../../../../../src/remiza/locales/pl/party.ftl?raw"),
    en: () => import("../../../../../src/remiza/locales/en/party.ftl?raw"),
  });
