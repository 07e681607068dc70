tests += {'godot': {'sources': files('test-godot.c'), 'deps': [exports_dep]}}
