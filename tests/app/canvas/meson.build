tests += {'canvas-tiles': {'sources': files('test-tiles.c'), 'deps': [app_dep], 'display': true}}
