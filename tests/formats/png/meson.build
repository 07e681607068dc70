tests += {'png': {'sources': files('test-png.c'), 'deps': [formats_support_dep]}}
