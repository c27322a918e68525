site_name: Paso a paso
site_description: >-
  Puzles de Advent of Code explicados en español, con figuras que se pueden
  tocar y soluciones en Python que se ejecutan en tu navegador.
# The one place that knows the site's address. See docs/manual/publishing.md.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
repo_url: !ENV REPO_URL
site_dir: dist
exclude_docs: manual/

theme:
  name: material
  custom_dir: site/overrides
  language: es
  font: false
  static_templates: [sin-conexion.html]

# Stock search does not fold accents, so the builder makes its own index.
plugins: []
hooks: [site/hook.py]
watch: [pysrc, site/builder, site/overrides, site/src, site/styles]

validation:
  links:
    absolute_links: warn
    anchors: warn
    unrecognized_links: warn

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc:
      anchorlink: true
      toc_depth: 2
