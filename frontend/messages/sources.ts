import { dirname, join, relative } from "node:path";
import ts from "typescript";

export const FRONTEND = join(import.meta.dirname, "..");

/** The app's own source files, with a checker that knows their types. */
export function readSources() {
  const path = join(FRONTEND, "tsconfig.json");
  const { config } = ts.readConfigFile(path, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(path));
  const program = ts.createProgram(fileNames, options);
  const files = program.getSourceFiles().filter((file) => /^src\/(?!.*\.(test|d)\.ts)/.test(nameOf(file)));
  return { files: files.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)), checker: program.getTypeChecker() };
}

export function nameOf(file: ts.SourceFile) {
  return relative(FRONTEND, file.fileName).replaceAll("\\", "/");
}

export function nodesIn(root: ts.Node) {
  const nodes: ts.Node[] = [];
  (function visit(node: ts.Node) {
    nodes.push(node);
    node.forEachChild(visit);
  })(root);
  return nodes;
}
