"""Where an installed copy's mkdocs.yml finds the macros: beside itself, as in a checkout."""

from macros import define_env, on_post_build, on_pre_page_macros

__all__ = ["define_env", "on_post_build", "on_pre_page_macros"]
