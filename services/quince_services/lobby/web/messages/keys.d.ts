// Lets the type checker refuse a key that the English catalogue lacks. One line for each file.

type MessageKey =
  | keyof typeof import("./en/account.json")
  | keyof typeof import("./en/channels.json")
  | keyof typeof import("./en/errors.json")
  | keyof typeof import("./en/focus.json")
  | keyof typeof import("./en/groups.json")
  | keyof typeof import("./en/help.json")
  | keyof typeof import("./en/hosting.json")
  | keyof typeof import("./en/names.json")
  | keyof typeof import("./en/news.json")
  | keyof typeof import("./en/play.json")
  | keyof typeof import("./en/projector.json")
  | keyof typeof import("./en/record.json")
  | keyof typeof import("./en/refusals.json")
  | keyof typeof import("./en/report.json")
  | keyof typeof import("./en/results.json")
  | keyof typeof import("./en/rounds.json")
  | keyof typeof import("./en/rules.json")
  | keyof typeof import("./en/shell.json")
  | keyof typeof import("./en/solo.json")
  | keyof typeof import("./en/worksheet.json");
