formats_sources += files('codes.c', 'read.c', 'wesnoth.c', 'write.c')
format_names += 'wesnoth'
