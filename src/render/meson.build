theme_resources = gnome.compile_resources('theme-resources', '../../data/themes/themes.gresource.xml',
  source_dir: '../../data/themes',
  c_name: 'hw_themes',
)

render_sources = [art_resources, theme_resources, files(
  'coast.c', 'far-details.c', 'furniture.c', 'gallery.c', 'ground-lookup.c', 'ground.c', 'hints.c',
  'ids.c', 'labels.c', 'legend.c', 'lettering.c', 'line-motifs.c', 'lines.c', 'marks.c', 'paint.c',
  'missing-letters.c', 'patch.c', 'picture.c', 'png-chunks.c', 'regions.c', 'render.c', 'scene.c', 'sprite-cache.c', 'sprite.c',
  'stamp-queue.c', 'svg-weight.c', 'swatch.c', 'symbols.c', 'theme.c', 'tracing.c',
)]

render_deps = [model_dep, cairo_dep, pango_dep, rsvg_dep, pixbuf_dep, xml_dep, zlib_dep]
render_dep = declare_dependency(
  link_with: static_library('hw-render', render_sources, dependencies: render_deps),
  dependencies: render_deps,
)
