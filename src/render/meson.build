render_sources = art_resources

render_deps = [model_dep, cairo_dep, pango_dep, rsvg_dep, pixbuf_dep]
render_dep = declare_dependency(
  link_with: static_library('hw-render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)
