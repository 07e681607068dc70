tests += {
  'tiled-read': {'sources': files('test-read.c'), 'deps': [formats_support_dep]},
  'tiled-write': {'sources': files('test-write.c'), 'deps': [formats_support_dep]},
}
