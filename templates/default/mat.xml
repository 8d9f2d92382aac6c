{% import "look.xml" as look %}
{% import "parts.xml" as parts %}
{% import "_lookups.xml" as lookups %}
{% import "_prose.xml" as prose %}
{% import "_records.xml" as records %}

{# Each table with a guess at its lines: those that only the GM rolls first, then the shortest. #}
{% set all = namespace(sized=[], offered=none) %}
{% for table in tables.values() if not table.hidden %}
{% set letters = table.rows[:200] | map(attribute="text") | map("length") | sum + table.rows[:200] | map(attribute="detail") | map("length") | sum %}
{% set all.sized = all.sized + [(table.in_recipe, 2 + [letters / 40, table.rows | length / 2] | max, table.name)] %}
{% endfor %}
{% set sized = all.sized | sort %}
{% set narrow = odds.values() | rejectattr("columns.5", "defined") | list %}
{% set is_light = sized | map(attribute="1") | sum + narrow | length * 8 < 50 %}

{% macro lookups_of(names) %}
<columns count="{{ 2 if names | length + narrow | length > 1 else 1 }}" gap="8" row-gap="4">
  {% for grid in narrow %}
  <column gap="1.5">{{ look.heading(grid.title) }}{% call look.panel(pad=3) %}{{ lookups.odds(grid) }}{% endcall %}</column>
  {% endfor %}
  {% for table in tables.values() if table.name in names %}
  <column gap="1">
    {{ look.heading(table.title, lookups.die_note(table)) }}
    {% if table.note %}<text style="note">{{ table.note | inline }}</text>{% endif %}
    {{ lookups.table(table, (50 if is_light else 56) if names | length + narrow | length > 1 else 105, chances=true) }}
  </column>
  {% endfor %}
  {{ prose.column_filler() }}
</columns>
{% set rest = sized | map("last") | reject("in", names) | list %}
{% if rest %}<text style="note">In the Tables handout: {% for name in rest[:12] %}{{ tables[name].title }}{{ ", " if not loop.last }}{% endfor %}{{ " and " ~ rest[12:] | length ~ " more" if rest[12:] }}.</text>{% endif %}
{% endmacro %}

{% call look.page(enlarge=1.2 if is_light else 1) %}
{% block masthead %}{{ look.masthead(game.title, handout.title, compact=true) }}{% endblock %}
{% block party %}{% if 0 < party | length <= 8 %}{{ records.roster(party) }}{% endif %}{% endblock %}
{% for grid in odds.values() if grid not in narrow %}
<column gap="1.5">{{ look.heading(grid.title) }}{% call look.panel(pad=3) %}{{ lookups.odds(grid) }}{% endcall %}</column>
{% endfor %}
{% if is_light or not sized %}
{{ lookups_of(sized | map("last") | list) }}
<spare>{{ prose.filler("Tonight") }}</spare>
{% else %}
{# The mat is one page, so it takes the most tables that fit. The odds always have their room. #}
<spare>
  {% for budget in range(150, -1, -6) %}
  {% set chosen = namespace(names=[], lines=0) %}
  {% for _, lines, name in sized[:40] if chosen.lines + lines <= budget %}
  {% set chosen.names = chosen.names + [name] %}{% set chosen.lines = chosen.lines + lines %}
  {% endfor %}
  {% if chosen.names != all.offered %}
  {% set all.offered = chosen.names %}
  <column gap="4">{{ lookups_of(chosen.names) }}<spare>{{ prose.filler("Tonight") }}</spare></column>
  {% endif %}
  {% endfor %}
</spare>
{% endif %}
<row justify="center">{{ parts.ruler() }}</row>
{% endcall %}
