{% import "look.xml" as look %}
{% import "_macros.xml" as west %}

{# One band of the hero chart: a labelled line, then a cell for each face of the die. #}
{% macro band(label) %}
<row gap="1.5" valign="middle"><text style="label" w="fit" leading="1">{{ label }}</text><rule line="0.4"/></row>
<row gap="1.5" pad="0 0 0.6 0">{% for face in range(1, 7) %}<column>{{ caller(face) }}</column>{% endfor %}</row>
{% endmacro %}

{% macro cell(text) %}<text size="8" leading="1.2" align="center">{{ text }}</text>{% endmacro %}

{% call look.page(gap=2.6) %}
<column name="the masthead">
  {{ west.title() }}
  <overlay h="26" min-h="22">
    <art src="art/daylands.svg" align="right"/>
    <column x="1.5" y="1" w="70">{{ west.subtitle() }}</column>
  </overlay>
</column>

<column gap="1.2" name="making a hero">
  {{ look.heading("Make a hero", "For a GM, " ~ game.players.min ~ " to " ~ game.players.max ~ " players, a handful of d6 and one cup.") }}
  <row gap="4">
    {% for block in [rule.stats, rule.weapons, rule.motivation] %}<column>{{ west.paragraphs(block) }}</column>{% endfor %}
  </row>
  <column gap="0.3">
    {% call(face) band("Stat") %}
    {% set stat = tables.stats.rows[face - 1].value %}
    <row gap="1.3" justify="center" valign="middle" pad="0 0 0.7 0">
      <die face="{{ face }}" size="6"/><text style="subheading" size="10.5" w="fit">{{ stat.name }}</text>
    </row>
    <text size="8" leading="1.2" align="center">{{ stat.covers }}.{% if stat.magic %} <k>Pay 1 HP</k> to {{ stat.magic }}.{% endif %}</text>
    <space grow="1"/>
    <text size="8" leading="1.2" align="center" italic="true" color="accent">{{ stat.callings }}</text>
    {% endcall %}
    {% call(face) band("Weapon") %}
    {% set arms = tables.arms.rows | map(attribute="value") | selectattr("face", "eq", face) | list %}
    <art src="art/weapon.svg?face={{ face }}" h="10" min-h="7" align="center"/>
    <text size="8" leading="1.2" align="center"><b>{{ arms | map(attribute="name") | listed("or") | capitalize }}:</b>
      {{ arms[0].use }}, {{ arms[0].dice }}{% if arms[0].paired %}; a pair, {{ arms[0].paired }}{% endif %}</text>
    {% endcall %}
    {% call(face) band("Drive") %}{{ cell(tables.drives.rows[face - 1].text) }}{% endcall %}
    {% call(face) band("Object") %}{{ cell(tables.objects.rows[face - 1].text) }}{% endcall %}
  </column>
</column>

<column gap="1.2" name="tasks">
  {{ look.heading(rule.tasks.heading) }}
  <row gap="4">
    <column w="68" gap="1.2">{{ west.paragraphs(rule.tasks) }}</column>
    <row gap="1">
      {% for row in tables.difficulties.rows %}
      {% set hidden = loop.index0 %}
      <column gap="0.4" grow="{{ [3, 4, 4][hidden] }}">
        <row gap="0.8" h="18" justify="center" valign="middle">
          <die face="{{ [4, 2, 5][hidden] }}" size="{{ 7 if hidden else 10 }}" rotate="-8"/>
          {% if hidden %}
          <text style="subheading" w="fit">+</text>
          <overlay w="22.5" h="18">
            <art src="art/cup.svg"/>
            <row x="50%" y="8.2" anchor="top" w="16" gap="0.8" justify="center">{% for _ in range(hidden) %}<die hidden="true" color="accent" size="6.2"/>{% endfor %}</row>
          </overlay>
          {% endif %}
        </row>
        <text align="center" size="8.5" leading="1.2"><span bold="true" size="10.5">{{ row.value.name }}{{ row.value.mark }}</span> <i>{{ row.value.foe | lower }} foe</i></text>
        {{ cell(row.value.dice ~ " " ~ row.value.when) }}
      </column>
      {% endfor %}
    </row>
  </row>
</column>

<column gap="1.2" name="fights">
  {{ look.heading(rule.combat.heading) }}
  <row gap="4">
    {% for start in [0, 2, 4] %}<column gap="1.2">{{ west.paragraphs(rule.combat, start, start + 2) }}</column>{% endfor %}
  </row>
  {% if house_rules %}
  <text pad="1 3" fill="accent 11%" shape="notch" radius="1" align="center"><span style="label">House rule</span> <b>{{ rule.flee.heading }}.</b> {{ rule.flee.text }}</text>
  {% endif %}
</column>

<row gap="4" grow="1" valign="bottom" name="rest, growth and death">
  <column gap="1.2" w="96">
    {{ look.heading(rule.rest.heading ~ " & " ~ rule.growth.heading) }}
    {{ west.paragraphs(rule.rest) }}{{ west.paragraphs(rule.growth) }}
  </column>
  <row gap="1" valign="bottom">
    <column gap="1.2"><text style="heading">{{ rule.raven.heading }}</text>{{ west.paragraphs(rule.raven) }}</column>
    <art src="art/raven.svg" w="21"/>
  </row>
</row>
{% endcall %}
