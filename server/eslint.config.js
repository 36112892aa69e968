import js from "@eslint/js";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  {
    rules: {
      // TypeScript knows the globals.
      "no-undef": "off",
      curly: "error",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-eval": "error",
      "max-lines": ["error", 450],
      "max-lines-per-function": ["error", { max: 60, skipComments: true, skipBlankLines: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc)$/]",
          message: "Users' text must stay text: build elements with h().",
        },
      ],
    },
  },
];
