tests += {'vector': {'sources': files('test-vector.c'), 'deps': [formats_dep, poppler_dep]}}
