exports_dep = declare_dependency(
  link_with: static_library('test-exports', 'exports.c',
    include_directories: include_directories('../..'),
    dependencies: formats_dep,
  ),
  dependencies: formats_dep,
)
tests += {
  'board-export': {'sources': files('test-board-export.c'), 'deps': [exports_dep], 'depends': [cli]},
  'board-import': {'sources': files('test-board-import.c'), 'deps': [exports_dep]},
}
