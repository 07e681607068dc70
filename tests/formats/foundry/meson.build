tests += {'foundry': {'sources': files('test-foundry.c'), 'deps': [exports_dep]}}
