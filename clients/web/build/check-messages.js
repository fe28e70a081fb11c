/**
 * Holds the browser client to its catalogue: no message missing or unused, no value that a message
 * lacks or wants, and no interface text elsewhere. Usage: node check-messages.js [WEB_FOLDER]
 */

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

import { languagesIn } from "./messages.js";

const web = join(process.argv[2] ?? fileURLToPath(new URL("..", import.meta.url)), "src");
const read = (name) => readFileSync(join(web, name), "utf8");
const files = (pattern) =>
  readdirSync(web, { recursive: true }).filter((name) => pattern.test(name));

/** Names of keys and headers, and the API's own names. They are the same in every language. */
const PROTOCOL =
  /^(Enter|Escape|Pause|Shift|Tab|Home|End|Delete|Backspace|(Deleted|Removed) player|Daily board|[A-Z][a-z]+(-?[A-Z][a-z]+)+)$/;
const SHOWN_PROPERTIES = /^(aria-label|label|title|placeholder|alt|textContent|caption)$/;
const TAKES_SELECTOR = /^(querySelector(All)?|closest|matches)$/;
const SHOWING_FUNCTIONS = /^(facts|announce|notify)$/;

const faults = [];
const used = new Set();
const classes = new Set(
  files(/\.css$/).flatMap((name) => read(name).match(/(?<=\.)[a-z][\w-]*/g) ?? []),
);

function catalogueOf(language) {
  const messages = new Map();
  for (const name of readdirSync(join(web, "messages", language))) {
    const file = join("messages", language, name);
    const prefix = `${basename(name, ".json")}.`;
    for (const [key, message] of Object.entries(JSON.parse(read(file)))) {
      if (!key.startsWith(prefix)) faults.push(`${file}: ${key} must begin with ${prefix}`);
      if (typeof message !== "string" && !message.other)
        faults.push(`${file}: ${key} has no "other" form`);
      messages.set(key, message);
    }
  }
  return messages;
}

/** The names of the values that a message takes. */
function valuesOf(message) {
  const forms = typeof message === "string" ? [message] : ["{count}", ...Object.values(message)];
  return [...new Set(forms.join().match(/(?<=\{)\w+(?=\})/g))].sort().join(", ");
}

/** Whether a value goes onto the page as it is, perhaps as one of several choices. */
function isShown(node) {
  const { parent } = node;
  if (ts.isJsxElement(parent) || ts.isJsxFragment(parent)) return true;
  if (ts.isJsxAttribute(parent)) return SHOWN_PROPERTIES.test(parent.name.getText());
  if (ts.isCallExpression(parent)) return SHOWING_FUNCTIONS.test(parent.expression.getText());
  if (ts.isPropertyAssignment(parent)) {
    const isValueOfMessage = /^(t|rich)$/.test(parent.parent.parent.expression?.getText());
    return (
      parent.initializer === node && (isValueOfMessage || SHOWN_PROPERTIES.test(parent.name.text))
    );
  }
  if (ts.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.getText();
    if (operator === "=") return SHOWN_PROPERTIES.test(parent.left.name?.text);
    return ["&&", "||", "??", "+"].includes(operator) && isShown(parent);
  }
  const passesOn = [
    ts.isJsxExpression,
    ts.isConditionalExpression,
    ts.isParenthesizedExpression,
    ts.isArrayLiteralExpression,
    ts.isTemplateSpan,
    ts.isTemplateExpression,
  ];
  return passesOn.some((is) => is(parent)) && isShown(parent);
}

/** A capitalised word, or words in a row that are not a list of classes. */
function readsAsProse(text) {
  if (PROTOCOL.test(text)) return false;
  const isPhrase =
    /\p{L}{2} \p{L}{2}/u.test(text) &&
    !text
      .trim()
      .split(" ")
      .every((word) => classes.has(word));
  return isPhrase || /(?<!\p{L})\p{Lu}\p{Ll}/u.test(text);
}

function checkScript(name, english) {
  const source = ts.createSourceFile(name, read(name), ts.ScriptTarget.Latest, true);
  const areas = new Set([...english.keys()].map((key) => key.split(".")[0]));
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (![ts.isStringLiteral, ts.isTemplateLiteralToken, ts.isJsxText].some((is) => is(node)))
      return;
    const { text, parent } = node;
    if (ts.isLiteralTypeNode(parent) || ts.isImportDeclaration(parent)) return;
    if (TAKES_SELECTOR.test(parent.expression?.name?.text)) return;
    const report = (fault) =>
      faults.push(
        `${name}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fault}`,
      );

    if (english.has(text)) {
      used.add(text);
      if (!ts.isCallExpression(parent) || !/^(t|rich)$/.test(parent.expression.getText())) return;
      const given = (parent.arguments[1]?.properties ?? [])
        .map((each) => each.name?.text)
        .sort()
        .join(", ");
      const wanted = valuesOf(english.get(text));
      if (given !== wanted) report(`${text} takes {${wanted}}, but is given {${given}}`);
    } else if (areas.has(/^(\w+)\.\w+$/.exec(text)?.[1])) {
      report(`missing message ${text}`);
    } else if (
      (readsAsProse(text) && parent.name?.text !== "class") ||
      (/\p{L}/u.test(text) && isShown(node))
    ) {
      report(`text outside the catalogue: ${JSON.stringify(text)}`);
    }
  };
  visit(source);
}

/** The page has text before any script runs. Each piece names the message that it repeats. */
function checkPage(name, english) {
  const markup = read(name).replace(/<script>.*?<\/script>/gs, "");
  for (const [, tag, inner] of markup.matchAll(/<([^>]*)>([^<]*)/g)) {
    const attribute = (wanted) => new RegExp(`\\s(?:${wanted})="([^"]*)"`).exec(tag)?.[1];
    const key = attribute("data-message");
    const described = /description|title/.test(attribute("name|property")) && attribute("content");
    used.add(key);
    for (const text of [inner.trim(), described, attribute("aria-label|title|placeholder|alt")]) {
      if (text && text !== english.get(key))
        faults.push(`${name}: text outside the catalogue: ${JSON.stringify(text)}`);
    }
  }
}

/** A style sheet can put text on the page too. Signs and attr() are no text of its own. */
function checkStyles(name) {
  for (const [, value] of read(name).matchAll(
    /(?<![\w-])(?:content|quotes|list-style[\w-]*):([^;}]*)/g,
  )) {
    for (const [, , text] of value.matchAll(/(["'])(.*?)\1/g)) {
      if (/\p{L}/u.test(text.replace(/\\[\da-f]+/gi, "")))
        faults.push(`${name}: text outside the catalogue: ${JSON.stringify(text)}`);
    }
  }
}

/** Why a translation cannot stand in for the English, if it cannot. */
function mismatch(message, original, language) {
  const wanted = valuesOf(original);
  if (valuesOf(message) !== wanted) return `must take {${wanted}}`;
  const forms = typeof message === "string" ? { other: message } : message;
  const rules = new Intl.PluralRules(language);
  // A form that only millions take, as in French, may be left to "other".
  const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  const lacking = original.one ? [...needed].find((form) => !(form in forms)) : undefined;
  if (lacking) return `has no "${lacking}" form`;
  for (const [form, text] of Object.entries(forms)) {
    if (!rules.resolvedOptions().pluralCategories.includes(form))
      return `has a "${form}" form, which the language lacks`;
    if (!text.trim()) return "is empty";
    const model = valuesOf(original[form] ?? original.other ?? original);
    // "One word" needs no figure in English, but may in a language where 21 takes that form.
    if (![model, wanted].includes(valuesOf(text))) return `must take {${model}} in "${form}"`;
  }
}

function checkTranslation(language, english) {
  const messages = catalogueOf(language);
  for (const key of new Set([...english.keys(), ...messages.keys()])) {
    if (!messages.has(key)) faults.push(`${language}: missing message ${key}`);
    else if (!english.has(key)) faults.push(`${language}: unused message ${key}`);
    else {
      const fault = mismatch(messages.get(key), english.get(key), language);
      if (fault) faults.push(`${language}: ${key} ${fault}`);
    }
  }
}

const english = catalogueOf("en");
for (const name of files(/(?<!\.d)\.tsx?$/)) checkScript(name, english);
checkPage("../index.html", english);
for (const name of files(/\.css$/)) checkStyles(name);
for (const key of english.keys()) {
  // The server names a refusal, so tests/browser/test_messages.py holds those to its list.
  if (!used.has(key) && !key.startsWith("refusals.")) faults.push(`en: unused message ${key}`);
}
for (const language of languagesIn(join(web, "messages"))) {
  if (language !== "en") checkTranslation(language, english);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
