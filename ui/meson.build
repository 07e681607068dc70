ui_dir = meson.current_source_dir()
