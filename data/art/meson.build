# Generated sources: the symbols and themes for the renderer, and the icons for the window.
art_resources = []
icon_resources = []
