formats_sources += files('godot.c', 'items.c', 'scene.c', 'tile-layers.c')
format_names += 'godot'
