formats_sources += files(
  'board-csv-grid.c',
  'board-csv-list.c',
  'board-csv-read.c',
  'board-csv-write.c',
  'board-json-read-hexes.c',
  'board-json-read-lists.c',
  'board-json-read.c',
  'board-json-write.c',
  'board.c',
  'builder.c',
  'cell-list.c',
  'id-guess.c',
  'layout-keys.c',
  'layout-options.c',
  'path-steps.c',
  'survey.c',
)
format_names += ['board_json', 'board_csv']
