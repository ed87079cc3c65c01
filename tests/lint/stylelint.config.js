export default {
  extends: "stylelint-config-standard",
  // Half a pixel is 0.03125rem.
  rules: { "number-max-precision": 5 },
  overrides: [
    {
      // In a component's sheet, stylist makes `&` the component's own element.
      files: ["../../src/**/*.css"],
      rules: { "nesting-selector-no-missing-scoping-root": null, "block-no-redundant-nested-style-rules": null },
    },
  ],
};
