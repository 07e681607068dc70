tests += {
  'board-export': {'sources': files('test-board-export.c'), 'deps': [formats_support_dep], 'depends': [cli]},
  'board-import': {'sources': files('test-board-import.c'), 'deps': [formats_support_dep]},
}
