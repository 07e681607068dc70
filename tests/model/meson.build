tests += {'map': {'sources': files('test-map.c'), 'deps': [model_dep]}}
