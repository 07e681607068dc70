tests += {'cli-check': {'sources': files('test-check.c'), 'deps': [model_dep, json_dep, cairo_dep], 'depends': [cli]}}
