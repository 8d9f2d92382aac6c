{# Cut-out cards, one for each record of a recipe. #}
{% import "look.xml" as look %}
{% import "parts.xml" as parts %}
{% import "_records.xml" as records %}

{% macro phrase(entry) %}{{ entry.value }}{% if entry.detail %} <i>({{ entry.detail }})</i>{% endif %}{% endmacro %}

{% macro worded(label, entries, style) %}
{% if entries | map(attribute="value") | map("string") | join %}
<text style="{{ style }}"><span style="label">{{ label }}</span>&#160; {% for entry in entries %}{{ phrase(entry) }}{{ "; " if not loop.last }}{% endfor %}</text>
{% else %}<field label="{{ label }}" pitch="7"/>{% endif %}
{% endmacro %}

{% call parts.card_page() %}
<cards columns="2">
  {% for person in people %}
  {% set view = arranged(handout.recipe, person) %}
  {% set head = view.name or view.lines | first | default(none) %}
  {% set lines = view.lines if view.name else view.lines[1:] %}
  {% set sparse = fields[handout.recipe] | length <= 5 %}
  {% set style = "body" if fields[handout.recipe] | length <= 8 else "small" %}
  {% set numbers = view.sections | map(attribute="runs") | sum(start=[]) | selectattr("kind", "eq", "number") | map(attribute="entries") | sum(start=[]) %}
  {% set lone = numbers | length == 1 %}
  <card pad="3" h="82" min-h="0">
    <column grow="1" pad="4" gap="2" stroke="ink" line="0.9" inner="accent" shape="bevel" radius="3">
      {% block card scoped %}
      <row gap="3" valign="middle">
        {{ records.medallion(head.value if head else "", 18 if sparse else 16) }}
        <column gap="0.3">
          <text style="label">{{ head.label if head and not view.name else handout.recipe | label }} · {{ seat + loop.index0 }}</text>
          <field size="22" min-size="14">{{ head.value | sentence if head and not view.name else head.value if head }}</field>
          {% if head and head.detail %}<text style="small" italic="true">{{ head.detail | sentence }}</text>{% endif %}
        </column>
        {% if lone %}<column w="23">{{ records.box(numbers[0], true, true) }}</column>{% endif %}
      </row>
      {% for entry in lines %}{{ records.line(entry) if sparse else worded(entry.label, [entry], style) }}{% endfor %}
      {% for section in view.sections %}{% for run in section.runs if not (lone and run.kind == "number") %}
      {% if run.kind in ("stats", "number") %}
      {% if run.label or run.second %}<text style="label">{{ [run.label or section.title, run.second] | listed }}</text>{% endif %}
      {{ records.boxes(run.entries, run.kind == "number", 5, true) }}
      {% elif run.kind in ("track", "dots") %}
      {% for entry in run.entries %}{{ records.track(entry, 8 if run.kind == "dots" else 10, run.kind == "dots") }}{% endfor %}
      {% elif run.kind in ("list", "table") %}{{ worded(run.label or section.title, run.entries, style) }}
      {% else %}{% for entry in run.entries %}{{ worded(entry.label, [entry], style) }}{% endfor %}{% endif %}
      {% endfor %}{% endfor %}
      <spare><field label="Notes" pitch="7" grow="1"/></spare>
      {% endblock %}
    </column>
  </card>
  {% endfor %}
</cards>
{% endcall %}
