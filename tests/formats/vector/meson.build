tests += {'vector': {'sources': files('test-vector.c', 'poppler.c'), 'deps': [formats_dep]}}
