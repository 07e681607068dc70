analysis_sources += files(
  'cell-table.c', 'costs.c', 'counts.c', 'frontier.c', 'measure.c', 'search.c', 'sight.c',
  'unreachable.c', 'view.c',
)
