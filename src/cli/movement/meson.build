cli_sources += files(
  'counts.c', 'line.c', 'query.c', 'reach.c', 'route.c', 'sight.c', 'unreachable.c', 'view.c',
)
command_names += ['route', 'reach', 'line', 'sight', 'view', 'counts', 'unreachable']
