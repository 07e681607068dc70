tests += {'wesnoth': {'sources': files('test-wesnoth.c'), 'deps': [formats_support_dep]}}
