tests += {'png': {'sources': files('test-png.c'), 'deps': [formats_dep]}}
