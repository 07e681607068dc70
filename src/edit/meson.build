edit_sources = files(
  'alike.c', 'area.c', 'clip.c', 'contents.c', 'document.c', 'floating.c', 'history.c', 'labels.c',
  'locks.c', 'paint.c', 'palette-import.c', 'paste.c', 'paths.c', 'resize.c', 'search.c',
  'shapes.c', 'sides.c', 'toolbox.c', 'tracing.c',
)
subdir('tools')
subdir('generate')

edit_deps = [model_dep]
edit_dep = declare_dependency(
  link_with: static_library('hw-edit', edit_sources, dependencies: edit_deps),
  dependencies: edit_deps,
)
