// A minimal Node.js project for scenarios that run the shipped workflows with real git and the real agent CLIs.
export const project = {
  files: {
    "package.json": '{ "type": "module" }',
    "src/price.js": "export const price = 5;\n",
    "test/price.test.js": 'import "../src/price.js";\n',
    "deploy.sh": 'rm -rf "$SITE/live" && cp -r src "$SITE/live"\n',
    "smoke.sh": 'if grep -rq OUTAGE "$SITE/live"; then echo "the shop is down"; exit 1; fi\n',
  },
  ci: "node --test",
};

export const config = { checks: ["node --test"], linger: "1s", "warm-wait": "3s" };
export const deploy = { command: "sh deploy.sh", smoke: "sh smoke.sh" };

export const createWriteTurn = (path: string, text: string) => ({ run: `echo '${text}' > ${path}` });

export const createCard = (id: string, model = {}) => ({
  id,
  title: `Add ${id}`,
  model: {
    planner: [{ files: [`src/${id}.js`] }],
    implementer: [createWriteTurn(`src/${id}.js`, `// ${id}`)],
    ...model,
  },
});
