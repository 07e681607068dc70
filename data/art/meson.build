# Defines art_resources (symbols, for the renderer) and icon_resources (for the window).
# From a static library, call hw_art_get_resource() or hw_icons_get_resource(), or the linker drops them.
art_resources = gnome.compile_resources('art-resources', 'art.gresource.xml', c_name: 'hw_art')
icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml', c_name: 'hw_icons')

hicolor = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: hicolor / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: hicolor / 'symbolic/apps')
