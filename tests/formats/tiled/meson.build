tests += {
  'tiled-read': {'sources': files('test-read.c', '../foreign/imports.c'), 'deps': [formats_dep]},
  'tiled-write': {'sources': files('test-write.c', '../foreign/imports.c'), 'deps': [formats_dep]},
}
