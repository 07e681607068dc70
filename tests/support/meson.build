# Every test gets support_dep. The others are for the tests that list them.
support_include = include_directories('..')
support_dep = declare_dependency(
  link_with: static_library('test-support', 'boards.c', 'maps.c', 'programs.c', 'scratch.c',
    include_directories: support_include,
    dependencies: model_dep,
  ),
  include_directories: support_include,
  dependencies: gio_dep,
)
formats_support_dep = declare_dependency(
  link_with: static_library('test-formats-support', 'exports.c', 'imports.c',
    include_directories: support_include,
    dependencies: formats_dep,
  ),
  dependencies: formats_dep,
)
operate_dep = declare_dependency(sources: files('operate.c'))
poppler_dep = declare_dependency(sources: files('poppler.c'))
scenery_dep = declare_dependency(sources: files('scenery.c'))
