model_sources = files(
  'hex-set.c',
  'item.c',
  'map-diff.c',
  'map-find.c',
  'map-hexes.c',
  'map-items.c',
  'map-players.c',
  'map-uses.c',
  'map.c',
  'marks.c',
  'overlay-rows.c',
    'palette.c',
  'plane.c',
  'settings.c',
  'stock.c',
  'trie.c',
)

model_deps = [base_dep, grid_dep]
model_dep = declare_dependency(
  link_with: static_library('hw-model', model_sources, dependencies: model_deps),
  dependencies: model_deps,
)
