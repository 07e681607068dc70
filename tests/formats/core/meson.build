tests += {
  'format': {'sources': files('test-format.c'), 'deps': [formats_dep]},
  'saving': {'sources': files('test-saving.c'), 'deps': [formats_dep]},
}
