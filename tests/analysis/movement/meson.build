tests += {
  'costs': {'sources': files('test-costs.c', 'scenery.c'), 'deps': [analysis_dep]},
  'routes': {'sources': files('test-routes.c', 'scenery.c'), 'deps': [analysis_dep]},
  'sight': {'sources': files('test-sight.c', 'scenery.c'), 'deps': [analysis_dep]},
  'surveys': {'sources': files('test-surveys.c', 'scenery.c'), 'deps': [analysis_dep]},
}
