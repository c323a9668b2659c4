"""Build time only: pages, rollers, charts, handouts, the engine bundle and the command line."""
