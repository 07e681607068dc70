tests += {'worldographer': {'sources': files('test-worldographer.c'), 'deps': [formats_support_dep]}}
