site_name: Mettle
site_description: Reaction, morale and fear rules for old-school fantasy games, with tables that roll.
copyright: Mettle is unaffiliated with any publisher.

theme:
  name: material
  custom_dir: docs/_theme
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg

exclude_docs: /_theme/

extra:
  generator: false

extra_css: [assets/css/mettle.css]

plugins:
  - macros:
      module_name: macros
      on_error_fail: true
      on_undefined: strict

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight: { use_pygments: false }
  - pymdownx.superfences
  - toc: { permalink: true, toc_depth: 2 }

validation:
  anchors: warn
  omitted_files: warn

nav:
  - Home: index.md
  - Run a fight: fight.md
  - My rules: my-rules.md
  - Which system?: which-system.md
  - When to check: triggers.md
  - Creatures: creatures.md
  - OD&D:
      - Reaction and loyalty: odnd/reaction.md
      - Morale: odnd/morale.md
      - The undead: odnd/undead.md
      - Social morale: odnd/social.md
      - Hazards and tricks: odnd/hazards.md
      - Orders and tasks: odnd/command.md
  - AD&D:
      - Reaction: adnd/reaction.md
      - Morale: adnd/morale.md
      - Loyalty: adnd/loyalty.md
  - B/X:
      - Reaction and retainers: bx/reaction.md
      - Morale: bx/morale.md
  - BECMI:
      - Reaction and morale: becmi/monsters.md
      - Pain and exhaustion: becmi/heroes.md
      - Demons: becmi/demons.md
  - Hostility:
      - First contact: hostility/contact.md
      - Rolling again: hostility/rerolls.md
  - Menace:
      - Facing a Menace: menace/checks.md
      - Conditions and rallying: menace/conditions.md
  - Handouts: handouts.md
  - Glossary: glossary.md
  - Rulings: rulings.md
  - Help:
      - Dice, links and offline use: using.md
      - House rules and editions: editions.md
      - The tracker: tracker/guide.md
      - Adventures and creatures: tracker/importing.md
      - The export file: tracker/format.md
  - About:
      - Hosting and house rules: about/hosting.md
      - For developers: about/developers.md
      - Python and the command line: about/reference.md
      - Speed: about/speed.md
      - Credits: about/credits.md
