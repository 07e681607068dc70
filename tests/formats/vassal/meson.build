tests += {'vassal': {'sources': files('test-vassal.c'), 'deps': [exports_dep]}}
