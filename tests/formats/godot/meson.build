tests += {'godot': {'sources': files('test-godot.c'), 'deps': [formats_support_dep]}}
