/** The catalogues of interface text. A language is a folder, with a file for each area. */

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

export function languagesIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** The areas that are fetched with the screens of groups, and so are no part of the first load. */
const OF_GROUPS = /^(cards|contests|group|members|progress)\.json$/;

function filesOf(folder, language, ofGroups) {
  return readdirSync(join(folder, language))
    .filter((name) => OF_GROUPS.test(name) === ofGroups)
    .map((name) => join(folder, language, name));
}

export function catalogueOf(folder, language, ofGroups = false) {
  const areas = filesOf(folder, language, ofGroups).map((file) => {
    try {
      return JSON.parse(readFileSync(file, "utf8"));
    } catch (error) {
      throw new Error(`${file}: ${error.message}`, { cause: error });
    }
  });
  return Object.assign({}, ...areas);
}

/** Makes `virtual:messages`, which holds English, and loads any other language on demand. */
export function messagesPlugin(folder) {
  function index() {
    const loaders = languagesIn(folder).map((language) => {
      const part = (name) => `...(await import("virtual:messages/${name}")).default`;
      const own = language === "en" ? "" : part(language);
      const ofGroups = [...new Set(["en", language])].map((each) => part(`${each}/groups`));
      return `"${language}": async (withGroups) =>
        ({ ...english, ...(withGroups && { ${ofGroups.join()} }), ${own} })`;
    });
    const contents = `import english from "virtual:messages/en";
      export { english };
      export const catalogues = { ${loaders.join()} };`;
    return { contents, watchDirs: [folder] };
  }
  function catalogue(language, ofGroups) {
    const watchFiles = filesOf(folder, language, ofGroups);
    const watched = { watchDirs: [join(folder, language)], watchFiles };
    try {
      return {
        contents: `export default ${JSON.stringify(catalogueOf(folder, language, ofGroups))}`,
        ...watched,
      };
    } catch (error) {
      return { errors: [{ text: error.message }], ...watched };
    }
  }
  return {
    name: "messages",
    setup(build) {
      build.onResolve({ filter: /^virtual:messages/ }, ({ path }) => ({
        path,
        namespace: "messages",
      }));
      build.onLoad({ filter: /^/, namespace: "messages" }, ({ path }) => {
        const [, language, part] = path.split("/");
        return language ? catalogue(language, Boolean(part)) : index();
      });
    },
  };
}
