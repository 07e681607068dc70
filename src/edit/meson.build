edit_sources = files('document.c', 'history.c')
subdir('generate')

edit_deps = [model_dep]
edit_dep = declare_dependency(
  link_with: static_library('hw-edit', edit_sources, dependencies: edit_deps),
  dependencies: edit_deps,
)
