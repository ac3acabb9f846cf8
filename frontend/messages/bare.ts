/** Finds text that a player would read, but that does not go through the catalog. */

import ts from "typescript";
import { nodesIn } from "./sources.ts";

type Literal = ts.StringLiteral | ts.TemplateLiteral;

const PROSE = /(^|[\s“(])[A-Z][a-z'’]|^(A|I) |[a-z]{2},? [a-z{]|[}:·,] [a-z]{2}|[a-z][.?!…:]( |$)/;
const NAMES = /Fablekeep|Midsummer|Heroine|GraphiQL|--\w+/g;
const WORD = /[A-Za-z]{2}/;
const READ = /^(aria-label|aria-description|aria-valuetext|alt|hint|label|placeholder|title|submitLabel)$/;
const UNREAD =
  /^(class|className|d|href|id|key|rel|sizes|style|transform|viewBox|accept|autocomplete|aria-(labelled|described)by|headers|font)$/;
const NOT_FOR_READING =
  /^(plural|classes|(Type)?Error|RegExp|matchMedia|.*headers\.(get|has|set)|.*\.(querySelector(All)?|closest|matches|replaceSync|startsWith|endsWith|normalize))$/;

export function bareTextIn(file: ts.SourceFile, checker: ts.TypeChecker) {
  return nodesIn(file).filter((node) => {
    if (ts.isJsxText(node)) return WORD.test(node.text.replace(/&\w+;/g, "").replace(NAMES, ""));
    return (ts.isStringLiteral(node) || ts.isTemplateLiteral(node)) && isRead(node, checker);
  });
}

function isRead(node: Literal, checker: ts.TypeChecker) {
  const words = ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map((span) => span.literal)].map(({ text }) => text).join("{}")
    : node.text;
  const user = userOf(node);
  if (!WORD.test(words.replace(NAMES, "")) || isCode(node, user) || isKey(checker.getContextualType(node)))
    return false;
  const shown = ts.isJsxExpression(user) || ("name" in user && READ.test(nameIn(user)));
  return shown || PROSE.test(words);
}

/** What a value ends up in, past any `?:`, `&&`, `??` and template. */
function userOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const passesItOn =
    ts.isParenthesizedExpression(parent) ||
    ts.isConditionalExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    (ts.isJsxExpression(parent) && ts.isJsxAttribute(parent.parent)) ||
    (ts.isBinaryExpression(parent) && /^(&&|\|\||\?\?)$/.test(parent.operatorToken.getText()));
  return passesItOn ? userOf(parent) : parent;
}

function isCode(node: Literal, user: ts.Node) {
  const { parent } = node;
  if (ts.isTaggedTemplateExpression(parent) || ts.isLiteralTypeNode(parent)) return true;
  if (ts.isImportDeclaration(parent) || ts.isExportDeclaration(parent) || ts.isCaseClause(parent))
    return true;
  if (ts.isPropertyAssignment(parent) && parent.name === node) return true;
  if (ts.isBinaryExpression(parent) && /^([=!]==|in)$/.test(parent.operatorToken.getText())) return true;
  if (ts.isCallExpression(user) || ts.isNewExpression(user))
    return NOT_FOR_READING.test(user.expression.getText());
  return UNREAD.test(nameIn(user)) || isExcused(node);
}

/** A comment with `not for translation` covers the statement that follows it. */
function isExcused(node: ts.Node) {
  const source = node.getSourceFile().text;
  const comments = (node: ts.Node) => source.slice(node.getFullStart(), node.getStart());
  return (
    ts.findAncestor(node, (node) => ts.isStatement(node) && /not for translation/i.test(comments(node))) !==
    undefined
  );
}

function isKey(type: ts.Type | undefined) {
  const kinds = type?.isUnion() ? type.types : [type];
  const literal = ts.TypeFlags.StringLiteral | ts.TypeFlags.TemplateLiteral;
  return kinds.length > 1 && kinds.some((kind) => kind && kind.flags & literal);
}

function nameIn(node: ts.Node) {
  return ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)
    ? node.name.getText().replaceAll('"', "")
    : "";
}
