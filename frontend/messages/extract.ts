/** Writes messages.pot from the sources. With --check, only says whether it is current. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type GetTextTranslation, po } from "gettext-parser";
import ts from "typescript";
import { bareTextIn } from "./bare.ts";
import { nameOf, nodesIn, readSources } from "./sources.ts";

const TEMPLATE = join(import.meta.dirname, "messages.pot");

interface Message {
  msgid: string;
  msgid_plural?: string;
  values: readonly ts.Expression[];
}

function messageOf(node: ts.Node): Message | undefined {
  if (ts.isTaggedTemplateExpression(node) && /^(t|rich)$/.test(node.tag.getText())) {
    if (!ts.isTemplateExpression(node.template)) return { msgid: node.template.text, values: [] };
    const { head, templateSpans } = node.template;
    const msgid = head.text + templateSpans.map(({ literal }, index) => `{${index}}${literal.text}`).join("");
    return { msgid, values: templateSpans.map(({ expression }) => expression) };
  }
  if (ts.isCallExpression(node) && node.expression.getText() === "plural") {
    const [count, one, other, ...values] = node.arguments;
    if (count && one && other && ts.isStringLiteralLike(one) && ts.isStringLiteralLike(other)) {
      return { msgid: one.text, msgid_plural: other.text, values: [count, ...values] };
    }
    throw new Error(`Write out both forms of ${node.getText()}`);
  }
}

function template(files: ts.SourceFile[]) {
  const messages = new Map<string, GetTextTranslation>();
  for (const file of files) {
    for (const { values, ...message } of nodesIn(file).flatMap((node) => messageOf(node) ?? [])) {
      const hints = values.map(
        (value, index) => `{${index}}: ${value.getText().replace(/\s+/g, " ").slice(0, 70)}`,
      );
      const comments = { reference: nameOf(file), extracted: hints.join("\n") };
      messages.set(message.msgid, { ...message, msgstr: [], comments, ...messages.get(message.msgid) });
    }
  }
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  const translations = { "": Object.fromEntries(messages) };
  return `${po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 })}`;
}

const { files, checker } = readSources();
const faults = files
  .flatMap((file) => bareTextIn(file, checker))
  .map((node) => {
    const file = node.getSourceFile();
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    return `${nameOf(file)}:${line + 1}: not in the catalog: ${node.getText().trim()}`;
  });
if (!process.argv.includes("--check")) writeFileSync(TEMPLATE, template(files));
else if (readFileSync(TEMPLATE, "utf8") !== template(files))
  faults.push("messages.pot is stale: run scripts/messages.");
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
