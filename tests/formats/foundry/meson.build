tests += {'foundry': {'sources': files('test-foundry.c'), 'deps': [formats_support_dep]}}
