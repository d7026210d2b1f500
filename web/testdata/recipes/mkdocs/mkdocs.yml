site_name: Manual
theme:
  name: mkdocs
  custom_dir: overrides
  highlightjs: false
nav:
  - kettle: kettle.md
  - toaster: toaster.md
